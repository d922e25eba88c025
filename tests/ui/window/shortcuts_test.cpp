#include "tests/ui/window_fixture.h"
#include "ui/support/text.h"
#include "ui/window/file_commands.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QTest>
#include <QTreeView>

namespace fp::test {
namespace {

using testing::HasSubstr;

class Shortcuts : public Window {
protected:
    void startTyping(const QString& field, const QString& typed) {
        auto* line = find<QLineEdit>(field);
        line->setFocus();
        line->selectAll();
        QTest::keyClicks(line, typed);
    }
    void startTypingAPrice(const QString& typed) {
        trigger("show-bom");
        auto* tree = find<QTreeView>();
        tree->setFocus();
        tree->setCurrentIndex(tree->model()->index(0, 0, tree->model()->index(0, 0)));
        QTest::keyClick(tree, Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), typed);
    }
    void pressControl(Qt::Key key) {
        QTest::keyClick(QApplication::focusWidget(), key, Qt::ControlModifier);
        window.settle();
    }
};

TEST_F(Shortcuts, NoEditorKeepsAKeyOfTheWindow) {
    // Which keys a text field wants depends on the platform, but Select All is among them everywhere.
    auto* command = new QAction(&window);
    command->setShortcut(QKeySequence::SelectAll);
    window.addAction(command);
    Count triggered = 0;
    QObject::connect(command, &QAction::triggered, [&] { ++triggered; });
    Count pressed = 0;
    for (const char* view : {"show-links", "show-search", "show-bom"}) {
        trigger(view);
        for (QLineEdit* line : window.findChildren<QLineEdit*>()) {
            if (line->isVisible() && line->isEnabled()) {
                line->setFocus();
                pressControl(Qt::Key_A);
                ++pressed;
            }
        }
    }
    startTypingAPrice("5");
    pressControl(Qt::Key_A);
    EXPECT_GT(pressed, 6);
    EXPECT_EQ(triggered, pressed + 1);
}

TEST_F(Shortcuts, ExportTakesAValueThatHasJustBeenCorrected) {
    type("count", "0");
    startTyping("count", "40");
    answerFile(box.path("book"));
    pressControl(Qt::Key_E);
    EXPECT_EQ(plan().design().nodes(), 40);
    EXPECT_THAT(box.read("book.xlsx"), testing::StartsWith("PK"));
}

TEST_F(Shortcuts, APriceThatIsStillBeingTypedIsSavedAndExported) {
    ASSERT_TRUE(window.files().open(ui::qs(box.write("a", designJson(100)))));
    window.settle();
    startTypingAPrice("12345");
    trigger("save");
    EXPECT_THAT(designOf(box.read("a")).prices,
                testing::ElementsAre(testing::Pair(testing::_, Money::fromUnits(12345))));
    startTypingAPrice("54321");
    answerFile(box.path("bom"));
    trigger("bom-csv");
    EXPECT_THAT(box.read("bom.csv"), HasSubstr("54321"));
}

TEST_F(Shortcuts, APriceThatIsBeingTypedSurvivesANewPlan) {
    startTypingAPrice("12");
    window.planner().replan();
    window.settle();
    QTest::keyClicks(QApplication::focusWidget(), "34");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    window.settle();
    EXPECT_THAT(design().prices, testing::ElementsAre(testing::Pair(testing::_, Money::fromUnits(1234))));
}

TEST_F(Shortcuts, SaveWorksWhilePresenting) {
    ASSERT_TRUE(window.files().open(ui::qs(box.write("a", designJson(100)))));
    type("count", "120");
    trigger("present");
    QTest::keyClick(&window, Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(designOf(box.read("a")).nodes(), 120);
}

} // namespace
} // namespace fp::test
