#include "tests/ui/window_fixture.h"
#include "ui/views/canvas.h"
#include "ui/window/results_pane.h"

#include <QLineEdit>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Analysing = Window;

TEST_F(Analysing, OneTableSaysWhatTwoToOneSavesAndLosesAndOneClickTakesIt) {
    load(designJson(1024, R"("placement": "eor")"));
    turnTo("bandwidth", 1);
    EXPECT_THAT(report(), AllOf(HasSubstr("This design\n1:1"), HasSubstr("\n2:1\n"), HasSubstr("If a spine dies"),
                                HasSubstr("$")));
    const Money before = plan().bom.total();
    follow("Use it");
    EXPECT_LT(plan().bom.total(), before);
    EXPECT_THAT(report(), Not(HasSubstr("This design\n1:1")));
    turnTo("bandwidth", 0);
    follow("Rebuild at 1:1");
    EXPECT_EQ(plan().bom.total(), before);
    turnTo("bandwidth", 1);
    trigger("presentUnpriced");
    EXPECT_THAT(report(), Not(HasSubstr("$")));
    trigger("presentUnpriced");
}

TEST_F(Analysing, TheCalculatorAnswersOrSaysWhatIsWrong) {
    turnTo("bandwidth", 2);
    type("up", "8x800");
    EXPECT_THAT(report(), HasSubstr("2:1 by bandwidth"));
    type("failedUplinks", "8");
    EXPECT_THAT(text("analysisComplaint"), HasSubstr("with none left"));
    EXPECT_FALSE(shows("report"));
}

TEST_F(Analysing, BottlenecksAreNamedAndLightUpOnTheFloor) {
    load(designJson(768, R"("placement": "eor", "topology": {"oversubscription": 3})"));
    turnTo("performance", 0);
    choose("traffic", "Complement");
    EXPECT_THAT(report(), AllOf(HasSubstr("33.3% of line rate (exact)"), HasSubstr("leaf01:49 – spine01:1"),
                                HasSubstr("Hot spot")));
    follow("Show");
    EXPECT_EQ(window.results().viewKind().type, ui::ViewType::Floor);
    EXPECT_THAT(text("selection"), HasSubstr("256 links"));
    turnTo("performance", 0);
    choose("routing", "Dimension order");
    EXPECT_THAT(text("analysisComplaint"), HasSubstr("\"dor\" needs"));
}

TEST_F(Analysing, ASwitchFailsByAClickOrByACountAndComesBack) {
    load(designJson(256, R"("placement": "eor")"));
    turnTo("performance", 1);
    EXPECT_THAT(report(), AllOf(HasSubstr("Nothing has failed"), HasSubstr("The worst single failures"),
                                HasSubstr("The only switch of up to 32 nodes")));
    type("failSpines", "1");
    EXPECT_THAT(report(), HasSubstr("Ratio\n1:1\n1.33:1"));
    click("Restore");
    follow("Fail it");
    EXPECT_THAT(report(), HasSubstr("Failed: spine01."));
    click("Restore");
    auto* canvas = find<ui::Canvas>();
    for (int y = 0; y < canvas->height() && report().find("Failed:") == std::string::npos; y += 6) {
        QTest::mouseClick(canvas, Qt::LeftButton, {}, {canvas->width() * 7 / 10, y});
        window.settle();
    }
    EXPECT_THAT(report(), HasSubstr("Failed:"));
    type("count", "200");
    EXPECT_THAT(report(), HasSubstr("Nothing has failed"));
}

TEST_F(Analysing, EveryPageHasFiguresAndAPictureForEveryFamily) {
    for (const Family& family : families()) {
        for (const Count nodes : {1, 300}) {
            load(designJson(nodes, R"("switch": {"radix": 16}, "topology": {"kind": ")" + family.id + "\"}"));
            for (const auto& [view, pages] : {std::pair("bandwidth", 3), std::pair("performance", 4)}) {
                for (int page = 0; page < pages; ++page) {
                    turnTo(view, page);
                    EXPECT_THAT(report(), AllOf(testing::SizeIs(testing::Gt(100)), Not(HasSubstr("nan")),
                                                Not(testing::ContainsRegex("inf[^e]"))))
                        << family.id << view << page;
                    EXPECT_FALSE(window.results().view()->picture().size.isEmpty());
                }
            }
        }
    }
}

} // namespace
} // namespace fp::test
