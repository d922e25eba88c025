#include "core/editing/dependent_edits.h"
#include "tests/ui/window_fixture.h"
#include "ui/window/results_pane.h"

#include <QAction>
#include <QLabel>
#include <QTableView>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// The first window quotes in dollars, and the second in euros.
class TwoWindows : public Window {
protected:
    TwoWindows() {
        load(designJson(100));
        second.document().replace({inCurrency(design(), "EUR", 0.9)}, {});
        second.show();
        second.settle();
    }

    void triggerInSecond(const QString& action) {
        second.findChild<QAction*>(action)->trigger();
        second.settle();
    }

    /// Shows the BOM again, and returns the total below it.
    static std::string bomTotalOf(ui::MainWindow& owner) {
        owner.results().showView(ui::ViewType::Floor);
        owner.results().showView(ui::ViewType::Bom);
        return owner.findChild<QLabel*>("bomTotal")->text().toStdString();
    }

    static std::string firstLinkOf(ui::MainWindow& owner) {
        owner.results().showView(ui::ViewType::Links);
        const QAbstractItemModel* links = owner.results().view()->findChild<QTableView*>()->model();
        std::string cells;
        for (int column = 0; column < links->columnCount(); ++column) {
            cells += links->index(0, column).data().toString().toStdString() + "|";
        }
        return cells;
    }

    ui::MainWindow second{builtInCatalog()};
};

TEST_F(TwoWindows, EachShowsItsOwnCurrency) {
    EXPECT_THAT(bomTotalOf(window), AllOf(HasSubstr("$"), Not(HasSubstr("€"))));
    EXPECT_THAT(bomTotalOf(second), AllOf(HasSubstr("€"), Not(HasSubstr("$"))));
}

TEST_F(TwoWindows, APresentationHidesPricesAndEnlargesTypeOnlyInItsOwnWindow) {
    const auto figureSizeOf = [](const ui::MainWindow& owner) {
        return owner.findChild<QLabel*>("switches")->font().pixelSize();
    };
    const int normalSize = figureSizeOf(window);
    triggerInSecond("presentUnpriced");
    EXPECT_THAT(bomTotalOf(second), HasSubstr("•••"));
    EXPECT_GT(figureSizeOf(second), normalSize);
    EXPECT_THAT(bomTotalOf(window), HasSubstr("$"));
    EXPECT_THAT(text("total"), StartsWith("$"));
    EXPECT_EQ(figureSizeOf(window), normalSize);
    triggerInSecond("presentUnpriced");
    EXPECT_THAT(bomTotalOf(second), HasSubstr("€"));
    EXPECT_EQ(figureSizeOf(second), normalSize);
}

TEST_F(TwoWindows, ClosingAnotherWindowDoesNotRevealPrices) {
    triggerInSecond("presentUnpriced");
    {
        const ui::MainWindow third(builtInCatalog());
    }
    EXPECT_THAT(bomTotalOf(second), HasSubstr("•••"));
}

TEST_F(TwoWindows, OnlyOneShowsFeet) {
    triggerInSecond("feet");
    EXPECT_THAT(firstLinkOf(second), AllOf(HasSubstr(" ft|"), Not(HasSubstr(" m|"))));
    EXPECT_THAT(firstLinkOf(window), AllOf(HasSubstr(" m|"), Not(HasSubstr(" ft|"))));
    // New windows start with the last choice, which other tests must not inherit.
    triggerInSecond("feet");
}

TEST_F(TwoWindows, BothFollowTheTheme) {
    for (const bool dark : {true, false}) {
        triggerInSecond("dark");
        EXPECT_EQ(window.display().dark, dark);
        EXPECT_EQ(window.findChild<QAction*>("dark")->isChecked(), dark);
    }
}

TEST_F(TwoWindows, AnExportIgnoresWhatTheOtherWindowShows) {
    triggerInSecond("presentUnpriced");
    trigger("show-cost");
    answerFile(box.path("cost.svg"));
    trigger("svg");
    EXPECT_THAT(box.read("cost.svg"), AllOf(HasSubstr("$"), Not(HasSubstr("€")), Not(HasSubstr("•••"))));
}

} // namespace
} // namespace fp::test
