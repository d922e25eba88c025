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

constexpr int underLoad = 4;

class Simulating : public Window {
protected:
    Simulating() {
        load(designJson(25, R"("topology": {"kind": "torus", "sizing": "textbook", "dims": [5, 5]})"));
        turnTo("performance", underLoad);
        type("linkCycles", "1");
    }

    void waitFor(const std::string& words) {
        ASSERT_TRUE(
            QTest::qWaitFor([&] { return shows("report") && report().find(words) != std::string::npos; }, 300'000));
    }
};

TEST_F(Simulating, OneChannelOnATorusShowsTheCycleOnTheDrawing) {
    EXPECT_THAT(report(), AllOf(HasSubstr("it sustains"), HasSubstr("cannot deadlock with 4")));
    EXPECT_THROW(find<ui::Canvas>(), std::runtime_error);
    type("virtualChannels", "1");
    EXPECT_THAT(report(), HasSubstr("5 links can wait for each other"));
    EXPECT_NO_THROW(find<ui::Canvas>());
    follow("Show");
    Count lit = 0;
    for (const LinkId id : plan().wiring.links.ids()) {
        lit += window.planner().highlight()->shows(id) ? 1 : 0;
    }
    EXPECT_EQ(lit, 5);
}

TEST_F(Simulating, RoutingsAndOptionsAreOverlaid) {
    trigger("tick-valiant");
    EXPECT_THAT(report(),
                AllOf(HasSubstr("Side by side"), HasSubstr("Dimension order: Latency"), HasSubstr("Valiant: Latency")));
    trigger("tick-valiant");
    load(R"({"nodes": [{"count": 20}], "fabrics": [{}], "option": "A",
             "options": [{"name": "A"}, {"name": "B", "nodes": [{"count": 12}], "fabrics": [{}]}]})");
    trigger("tick-B");
    EXPECT_THAT(report(), AllOf(HasSubstr("among 20 endpoints"), HasSubstr("among 12 endpoints")));
}

TEST_F(Simulating, WhatIsTypedWrongIsNamed) {
    type("packetFlits", "0");
    EXPECT_THAT(text("analysisComplaint"), HasSubstr("Packet: 0 is not from 1 to 256"));
}

TEST_F(Simulating, ALargePlanOffersASmallerOneWhosePointsComeOneByOneUntilCanceled) {
    load(designJson(8000));
    EXPECT_THAT(report(), HasSubstr("too large to simulate: it has 8,000 endpoints"));
    // Long links make the run long enough to be cancelled.
    type("linkCycles", "600");
    followAtOnce("Simulate that one");
    waitFor("Offered");
    ASSERT_TRUE(QTest::qWaitFor([&] { return shows("stopAnalysis"); }));
    QTest::mouseClick(find<QPushButton>("stopAnalysis"), Qt::LeftButton);
    EXPECT_THAT(text("analysisComplaint"), HasSubstr("points are missing"));
    EXPECT_THAT(report(), AllOf(HasSubstr("not of your plan"), HasSubstr("Offered"), Not(HasSubstr("it sustains"))));
    EXPECT_EQ(design().nodes(), 8000);
}

} // namespace
} // namespace fp::test
