#include "tests/ui/window_fixture.h"
#include "ui/views/canvas.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr int underLoadPage = 4;

class Simulating : public Window {
protected:
    Simulating() {
        load(designJson(25, R"("topology": {"kind": "torus", "sizing": "textbook", "dims": [5, 5]})"));
        turnTo("performance", underLoadPage);
        type("linkCycles", "1");
    }

    void waitFor(const std::string& words) {
        ASSERT_TRUE(
            QTest::qWaitFor([&] { return shows("report") && report().find(words) != std::string::npos; }, 300'000));
    }
};

TEST_F(Simulating, OneChannelOnATorusShowsTheCycleOnTheDrawing) {
    EXPECT_THAT(report(), AllOf(HasSubstr("sustains"), HasSubstr("cannot deadlock with 4")));
    EXPECT_THROW(find<ui::Canvas>(), std::runtime_error);
    type("virtualChannels", "1");
    EXPECT_THAT(report(), HasSubstr("5 links"));
    EXPECT_NO_THROW(find<ui::Canvas>());
    follow("Show");
    Count selected = 0;
    for (const LinkId id : plan().wiring.links.ids()) {
        if (window.planner().highlight()->shows(id)) {
            ++selected;
        }
    }
    EXPECT_EQ(selected, 5);
}

TEST_F(Simulating, RoutingsAndOptionsAreOverlaid) {
    trigger("check-valiant");
    EXPECT_THAT(report(),
                AllOf(HasSubstr("Side by side"), HasSubstr("Dimension order: Latency"), HasSubstr("Valiant: Latency")));
    trigger("check-valiant");
    load(R"({"nodes": [{"count": 20}], "fabrics": [{}], "option": "A",
             "options": [{"name": "A"}, {"name": "B", "nodes": [{"count": 12}], "fabrics": [{}]}]})");
    trigger("check-B");
    EXPECT_THAT(report(), AllOf(HasSubstr("among 20 endpoints"), HasSubstr("among 12 endpoints")));
}

TEST_F(Simulating, AnInvalidValueIsReportedWithItsFieldAndRange) {
    type("packetFlits", "0");
    const std::string label = find<QLineEdit>("packetFlits")->accessibleName().toStdString();
    EXPECT_THAT(text("analysisComplaint"), testing::StartsWith(label + ":"));
    EXPECT_THAT(figuresIn(text("analysisComplaint")), testing::ElementsAre("0", "1", "256"));
}

TEST_F(Simulating, ALargePlanOffersASmallerOneWhosePointsComeOneByOneUntilCanceled) {
    load(designJson(8000));
    EXPECT_THAT(report(), HasSubstr("8,000 endpoints"));
    // Long links make the run long enough to be canceled.
    type("linkCycles", "600");
    followAtOnce("Simulate the scale model");
    waitFor("Offered");
    ASSERT_TRUE(QTest::qWaitFor([&] { return shows("stopAnalysis"); }));
    QTest::mouseClick(find<QPushButton>("stopAnalysis"), Qt::LeftButton);
    EXPECT_THAT(text("analysisComplaint"), HasSubstr("points are missing"));
    EXPECT_THAT(report(), AllOf(HasSubstr("Scaled-down fabric"), HasSubstr("Offered"), Not(HasSubstr("sustains"))));
    EXPECT_EQ(design().nodes(), 8000);
}

} // namespace
} // namespace fp::test
