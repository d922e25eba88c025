#include "tests/ui/window_fixture.h"
#include "ui/document/examples.h"
#include "ui/support/display.h"
#include "ui/views/bom_model.h"
#include "ui/views/canvas.h"
#include "ui/window/results_pane.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTextBrowser>
#include <QTreeView>

#include <set>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using ui::BomModel;
using Views = Window;

std::size_t colorsIn(QWidget* widget) {
    const QImage image = widget->grab().toImage();
    std::set<QRgb> colors;
    for (int y = 0; y < image.height(); y += 2) {
        for (int x = 0; x < image.width(); x += 2) {
            colors.insert(image.pixel(x, y));
        }
    }
    return colors.size();
}

TEST_F(Views, EveryExampleOpensWithNoWarningAndDrawsInEveryView) {
    std::set<std::string> kinds;
    for (const DesignFile& example : ui::examples()) {
        load(designText(example.design));
        ASSERT_FALSE(window.planner().error()) << example.design.name;
        EXPECT_TRUE(example.warnings.empty());
        EXPECT_THAT(codesOf(plan(), Severity::Warning), testing::IsEmpty()) << example.design.name;
        kinds.insert(plan().sizing.fabrics[FabricId(0)].facts().title.render() +
                     plan().sizing.ports[FabricId(0)].speed.id);
        for (const ui::ViewKind& kind : ui::viewKinds()) {
            // A search of each large example would take most of the tests' time.
            if (kind.type == ui::ViewType::Search && design().hostPorts() > 600) {
                continue;
            }
            trigger(ui::qs("show-" + kind.id));
            EXPECT_EQ(window.results().viewKind().type, kind.type);
            EXPECT_GT(colorsIn(window.results().view()), 40U) << example.design.name << ": " << kind.id;
        }
    }
    EXPECT_GE(kinds.size(), 6U);
}

TEST(ViewKinds, AreListedInTheOrderOfTheirTypes) {
    for (const ui::ViewKind& kind : ui::viewKinds()) {
        EXPECT_EQ(&ui::viewKindOf(kind.type), &kind) << kind.id;
    }
}

TEST_F(Views, OddShapesDrawToo) {
    for (
        const std::string& json :
        {designJson(1), designJson(1, R"("topology": "torus")"),
         designJson(1, R"("switch": {"radix": 2}, "topology": {"kind": "dragonfly"})"),
         designJson(500, R"("switch": {"radix": 4})"),
         designJson(600, R"("switch": {"radix": 32}, "topology": {"sizing": "textbook"})"),
         std::string(
             R"({"nodes": [{"count": 900, "ports": {"compute": 8}}], "fabrics": [{"planes": 2, "topology": {"rails": 4}}]})")}) {
        load(json);
        ASSERT_FALSE(window.planner().error()) << json;
        for (const ui::ViewKind& kind : ui::viewKinds()) {
            trigger(ui::qs("show-" + kind.id));
            EXPECT_GT(colorsIn(window.results().view()), 40U) << json << ": " << kind.id;
        }
    }
}

TEST_F(Views, ARackPickedOnTheFloorLightsUpInTheOtherViews) {
    auto* floor = find<ui::Canvas>();
    const Rack& rack = plan().layout.racks[RackId(0)];
    QTest::mouseClick(floor, Qt::LeftButton, {},
                      floor->viewport().toScreen(QPointF(rack.center.units(), 0.6)).toPoint());
    EXPECT_THAT(text("selection"), HasSubstr("Rack C001: 64 cables"));
    trigger("show-bom");
    const QAbstractItemModel* bill = find<QTreeView>()->model();
    EXPECT_EQ(bill->index(0, BomModel::Quantity, bill->index(0, 0)).data().toString().toStdString(), "1 of 48");
    trigger("show-topology");
    const QImage lit = find<ui::Canvas>()->grab().toImage();
    trigger("clearSelection");
    EXPECT_FALSE(shows("selection"));
    EXPECT_TRUE(find<ui::Canvas>()->grab().toImage() != lit);
}

TEST_F(Views, AFindingShowsItsLinks) {
    choose("media", "Prefer copper");
    click("Show");
    EXPECT_THAT(text("selection"), HasSubstr("1,024 cables"));
}

TEST_F(Views, TheFloorZoomsPansAndFitsByKeyboard) {
    auto* floor = find<ui::Canvas>();
    const ui::Viewport whole = floor->viewport();
    QTest::keyClicks(floor, "+++");
    const QPointF zoomed = floor->viewport().origin;
    EXPECT_GT(floor->viewport().scale, 2 * whole.scale);
    QTest::keyClick(floor, Qt::Key_Down);
    EXPECT_LT(floor->viewport().origin.y(), zoomed.y());
    QTest::keyClick(floor, Qt::Key_0);
    EXPECT_EQ(floor->viewport().scale, whole.scale);
}

TEST_F(Views, TheBillSortsFiltersAndCopies) {
    trigger("show-bom");
    auto* tree = find<QTreeView>();
    const QAbstractItemModelTester tester(tree->model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    EXPECT_EQ(text("bomTotal"), "Total: " + window.display().exactMoney(plan().bom.total()).toStdString());
    tree->sortByColumn(BomModel::Quantity, Qt::DescendingOrder);
    type("filter", "optical");
    ASSERT_EQ(tree->model()->rowCount(), 1);
    const QModelIndex cables = tree->model()->index(0, 0);
    EXPECT_EQ(cables.siblingAtColumn(BomModel::Quantity).data().toString().toStdString(), "1,024");
    const auto* model = static_cast<BomModel*>(tree->model());
    EXPECT_GT(model->lineAt(model->index(0, 0, cables))->quantity, model->lineAt(model->index(1, 0, cables))->quantity);
    trigger("copy");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                AllOf(HasSubstr("Fabric\tItem\tPart\t"), HasSubstr("\tAOC-NDR-OSFP-10M\tOSFP\t"),
                      testing::Not(HasSubstr("DAC"))));
}

TEST_F(Views, APriceIsEditedInPlace) {
    trigger("show-bom");
    auto* tree = find<QTreeView>();
    const auto enter = [&](const QString& price) {
        tree->setCurrentIndex(tree->model()->index(0, 0, tree->model()->index(0, 0)));
        QTest::keyClick(tree, Qt::Key_F2);
        auto* editor = tree->findChildren<QLineEdit*>().last();
        editor->setText(price);
        QTest::keyClick(editor, Qt::Key_Return);
        QApplication::processEvents();
        window.settle();
    };
    const Money before = plan().bom.total() - plan().bom.lines[0].total();
    enter("20,000.25");
    EXPECT_EQ(plan().bom.total(), before + Money::fromSteps(2'000'025) * 48);
    enter("-4");
    EXPECT_THAT(text("priceComplaint"), HasSubstr("is unchanged"));
    enter("");
    EXPECT_TRUE(design().prices.empty());
}

TEST_F(Views, MathShowsTheFormulasAndTheOtherSizing) {
    load(designJson(128));
    trigger("show-math");
    EXPECT_THAT(find<QTextBrowser>("steps")->toPlainText().toStdString(),
                AllOf(HasSubstr("4 × ⌈32 / 32⌉"), HasSubstr("Leiserson"), HasSubstr("2 × 2.5) × 1.15")));
    const Money textbook = planOf(128, R"("topology": {"sizing": "textbook"})").bom.total();
    EXPECT_THAT(
        find<QTextBrowser>("sizings")->toPlainText().toStdString(),
        AllOf(HasSubstr("All switches\n6\n36"), HasSubstr(window.display().roundedMoney(textbook).toStdString())));
}

TEST_F(Views, TheDarkThemeReachesEveryView) {
    for (const bool dark : {true, false}) {
        trigger("dark");
        for (const ui::ViewKind& kind : ui::viewKinds()) {
            trigger(ui::qs("show-" + kind.id));
            const QImage image = window.grab().toImage();
            EXPECT_EQ(image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0).lightness() <
                          90,
                      dark)
                << kind.id;
        }
    }
}

} // namespace
} // namespace fp::test
