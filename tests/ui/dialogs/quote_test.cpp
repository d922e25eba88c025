#include "core/support/text.h"
#include "tests/ui/window_fixture.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableView>
#include <QTreeView>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Quoting = Window;

void fill(QWidget& dialog, const QString& name, const QString& text) {
    const auto lines = dialog.findChildren<QLineEdit*>(name);
    QLineEdit* line =
        *std::find_if(lines.rbegin(), lines.rend(), [](const QLineEdit* each) { return each->isVisible(); });
    line->selectAll();
    QTest::keyClicks(line, text);
}

void press(QWidget& dialog, const QString& text) {
    const auto buttons = dialog.findChildren<QAbstractButton*>();
    (*std::ranges::find_if(buttons, [&](const QAbstractButton* each) {
        return each->isVisible() && each->text() == text;
    }))->click();
    QApplication::processEvents();
}

std::string labelOf(const QWidget& dialog, const QString& name) {
    return dialog.findChild<QLabel*>(name)->text().toStdString();
}

TEST_F(Quoting, ThePodOf127IsBuiltFromANewDesignAndPricedFromAGermanList) {
    trigger("new");
    choose("model.id", "NVIDIA DGX H100");
    type("count", "127");
    click("Use the QM9700");
    choose("media", "Prefer fibre");
    choose("subnet_manager.kind", "UFM");
    EXPECT_EQ(text("switches"), "48");
    EXPECT_EQ(plan().bom.find(FabricId(0), "MMA4Z00-NS")->quantity, 1536);
    EXPECT_EQ(plan().bom.find(FabricId(0), "MMA4Z00-NS-FLT")->quantity, 508);

    answerFile(box.write(
        "preise.csv",
        "Angebot 4711\n\nArtikelnummer;Einzelpreis\nMQM9700-NS2F;28.900,00 \x80\nMMA4Z00-NS;-1\nKaffee;2,50 \x80\n"));
    answerDialog([](QDialog& dialog) {
        EXPECT_THAT(labelOf(dialog, "summary"),
                    HasSubstr("1 matched on the bill, 0 elsewhere in the catalog, 1 unmatched, 1 refused"));
        EXPECT_EQ(dialog.findChild<QTreeView*>()->model()->index(0, 1).data().toString(), "row 5");
        press(dialog, "Import");
        EXPECT_THAT(labelOf(dialog, "complaint"), HasSubstr("exchange rate"));
        fill(dialog, "exchange_rate", "0.9");
        press(dialog, "Import");
    });
    trigger("importPrices");
    EXPECT_EQ(plan().bom.lines[0].unitPrice, Money::fromUnits(28900));
    EXPECT_THAT(text("total"), testing::StartsWith("€"));
    trigger("undo");
    EXPECT_THAT(text("total"), testing::StartsWith("$"));
}

TEST_F(Quoting, AListIsAskedForItsDiscountsItsCurrencyAndItsRate) {
    load(designJson(4, R"("switch": "qm9700")"));
    answerFile(box.write("list.csv", "part,price,discount\nqm9700,¥200000,25\n"));
    answerDialog([](QDialog& dialog) {
        const auto pick = [&](const char* name, const QString& entry) {
            auto* choice = dialog.findChild<QComboBox*>(name);
            choice->setCurrentIndex(choice->findText(entry, Qt::MatchStartsWith));
            emit choice->activated(choice->currentIndex());
            QApplication::processEvents();
        };
        pick("listDiscounts", "Take");
        EXPECT_THAT(labelOf(dialog, "complaint"), HasSubstr("CNY"));
        pick("listCurrency", "CNY");
        press(dialog, "Import");
        EXPECT_TRUE(dialog.isVisible());
        fill(dialog, "exchange_rate", "7");
        press(dialog, "Import");
    });
    trigger("importPrices");
    EXPECT_EQ(plan().currency(), "CNY");
    EXPECT_EQ(plan().bom.lines[0].unitPrice, Money::fromUnits(150000));
}

TEST_F(Quoting, EachKindOfFabricIsAddedReadyToBuild) {
    load(R"({"nodes": [{"model": "dgx-h100", "count": 31, "ports": {"compute": 8}}],
             "fabrics": [{"switch": "qm9700", "placement": "eor", "topology": {"rails": 8}}]})");
    for (const char* action : {"add-storage", "add-in-band", "add-out-of-band", "addGroup-login"}) {
        trigger(action);
        EXPECT_FALSE(window.planner().error()) << findings();
    }
    EXPECT_FALSE(enabled("add-out-of-band"));
    EXPECT_EQ(plan().sizing.models[plan().sizing.fabrics[FabricId(3)].leaf].catalogId, "sn2201");
    EXPECT_GT(plan().counts[FabricId(3)].links[LinkClass::Management], 12);
}

TEST_F(Quoting, AnyNodeAndAnySwitchOfTheCatalogGiveAPlanAtOnce) {
    for (const NodeSpec& node : builtInCatalog().nodes) {
        load(designJson(12, R"("switch": "qm9700")"));
        choose("model.id", QString::fromStdString(node.name));
        EXPECT_FALSE(window.planner().error()) << findings();
    }
    load(designJson(300));
    for (const SwitchSpec& model : builtInCatalog().switches) {
        choose("switch.radix", QString::fromStdString(model.name).section(u',', 0, 0));
        EXPECT_FALSE(window.planner().error()) << model.id << findings();
    }
}

TEST_F(Quoting, AUsersOwnSwitchIsAddedPlannedAndSaved) {
    answerDialog([](QDialog& dialog) {
        dialog.findChild<QListWidget*>()->setCurrentRow(2);
        press(dialog, "Add one like it");
        fill(dialog, "name", "Half a switch");
        fill(dialog, "price", "9,000");
        fill(dialog, "cages", "16");
        press(dialog, "OK");
        EXPECT_THAT(labelOf(dialog, "complaint"), HasSubstr("16 cages of 2 make 32 ports, not 64"));
        fill(dialog, "radix", "32");
        press(dialog, "OK");
    });
    trigger("editParts");
    type("count", "200");
    choose("switch.radix", "Half a switch");
    EXPECT_EQ(plan().bom.lines[0].unitPrice, Money::fromUnits(9000));
    EXPECT_FALSE(plan().bom.lines[0].placeholder);
    const Money total = plan().bom.total();
    answerFile(box.path("own.fabricplan"));
    trigger("save");
    EXPECT_EQ(planOf(box.read("own.fabricplan")).bom.total(), total);
}

TEST_F(Quoting, AnOlderFileSaysWhatChangedAndUpdatesOnRequest) {
    Catalog older = builtInCatalog();
    older.speeds[4].fixed.pricePerPort = Money::fromUnits(400);
    load(replaced(archivedText(simpleDesign(10), older), "\"SM-SERVER\",\n        \"quantity\": 1",
                  "\"SM-SERVER\",\n        \"quantity\": 2"));
    EXPECT_THAT(findings(), AllOf(HasSubstr("SM-SERVER (compute): 2 → 1"), HasSubstr("differs in 1 entry")));
    const Money before = plan().bom.total();
    answerDialog([](QDialog& dialog) {
        EXPECT_TRUE(QTest::qWaitFor([&] { return dialog.findChild<QAbstractButton*>("accept")->isEnabled(); }, 60000));
        EXPECT_THAT(dialog.findChild<QPlainTextEdit*>()->toPlainText().toStdString(),
                    HasSubstr("Price a port: 400 → 480"));
        press(dialog, "Update");
    });
    click("See the difference");
    EXPECT_EQ(plan().bom.total() - before, Money::fromUnits(64 * 80));
}

TEST_F(Quoting, ListsAreEditedInDialogsThatRefuseWhatIsWrong) {
    click("Advanced");
    answerDialog([](QDialog& dialog) {
        fill(dialog, "row", "1");
        press(dialog, "OK");
        EXPECT_THAT(labelOf(dialog, "complaint"), HasSubstr("Slot"));
        fill(dialog, "slot", "3");
        press(dialog, "OK");
    });
    click("Blocked positions");
    EXPECT_EQ(plan().layout.blocked.size(), 1);
    answerDialog([](QDialog& dialog) {
        fill(dialog, "description", "Installation");
        fill(dialog, "unit_price", "1500");
        press(dialog, "OK");
    });
    trigger("editExtraLines");
    EXPECT_EQ(plan().bom.lines.back().total(), Money::fromUnits(1500));
}

TEST_F(Quoting, ChangingTheCurrencyAsksForItsRate) {
    const Money dollars = plan().bom.lines[0].unitPrice;
    answerDialog([](QDialog& dialog) {
        dialog.findChild<QComboBox*>()->setCurrentText("GBP");
        press(dialog, "OK");
        EXPECT_THAT(labelOf(dialog, "complaint"), HasSubstr("exchange rate"));
        fill(dialog, "exchange_rate", "0.75");
        press(dialog, "OK");
    });
    trigger("editCurrency");
    EXPECT_EQ(plan().bom.lines[0].unitPrice, dollars * 3 / 4);
    EXPECT_THAT(text("total"), testing::StartsWith("£"));
}

TEST_F(Quoting, SelectingALinkShowsItsSegments) {
    load(designJson(126, R"("switch": "qm9700", "placement": "eor")"));
    trigger("show-links");
    type("linkFilter", "node-0126");
    EXPECT_THAT(text("linkCount"), testing::StartsWith("1 of"));
    find<QTableView>()->selectRow(0);
    EXPECT_EQ(text("segments"), "Up to the tray 2.5 m + Along the row 0.6 m + Down from the tray 2.5 m + Slack 0.84 m "
                                "= 6.44 m, ordered as 7 m");
    EXPECT_THAT(text("linkParts"), AllOf(HasSubstr("MMA4Z00-NS400"), HasSubstr("MFP7E10-N007")));
}

TEST_F(Quoting, PickingTheSameModelAgainKeepsWhatWasTyped) {
    load(R"({"nodes": [{"model": "dgx-h100", "count": 8, "per_rack": 2}], "fabrics": [{"speed": "NDR"}]})");
    const Design before = design();
    choose("model.id", "NVIDIA DGX H100");
    EXPECT_EQ(design(), before);
}

TEST_F(Quoting, APresentationShowsNoDiscountOrNoPriceAnywhere) {
    load(designJson(100, "", R"("discounts": {"switch": 37}, "running_cost": {"years": 3})"));
    click("Advanced");
    const auto allText = [this] {
        QString all;
        for (const char* view : {"show-floor", "show-bom", "show-cost", "show-math"}) {
            trigger(view);
            for (const QWidget* widget : window.findChildren<QWidget*>()) {
                all += widget->isVisible() ? widget->property("text").toString() +
                                                 widget->property("plainText").toString() + widget->toolTip()
                                           : "";
            }
        }
        trigger("show-bom");
        const QTreeView* tree = find<QTreeView>();
        for (QModelIndex row = tree->model()->index(0, 0); row.isValid(); row = tree->indexBelow(row)) {
            for (int column = 0; column < tree->model()->columnCount(); ++column) {
                const QModelIndex cell = row.siblingAtColumn(column);
                all +=
                    tree->isColumnHidden(column) ? "" : cell.data().toString() + cell.data(Qt::ToolTipRole).toString();
            }
        }
        return all.toStdString();
    };
    EXPECT_THAT(allText(), AllOf(HasSubstr("37%"), HasSubstr("$34,720")));
    trigger("present");
    EXPECT_TRUE(window.isFullScreen());
    EXPECT_FALSE(shows("discounts.switch"));
    EXPECT_THAT(allText(), AllOf(Not(HasSubstr("37%")), Not(HasSubstr("$34,720")), HasSubstr("$21,873.60")));
    click("Inputs");
    EXPECT_TRUE(shows("count"));
    EXPECT_FALSE(shows("discounts.switch"));
    trigger("presentUnpriced");
    EXPECT_THAT(allText(), Not(HasSubstr("$")));
    click("End");
    trigger("present");
    trigger("clearSelection");
    EXPECT_TRUE(window.menuBar()->isVisible());
}

} // namespace
} // namespace fp::test
