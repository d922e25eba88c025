#include "core/design/field.h"
#include "tests/ui/window_fixture.h"
#include "ui/window/file_commands.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QStandardPaths>
#include <QTest>

namespace fp::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using FileMenu = Window;

TEST_F(FileMenu, SavesWhatIsStillBeingTypedAndReopensItFromRecentFiles) {
    find<QLineEdit>("count")->selectAll();
    QTest::keyClicks(find<QLineEdit>("count"), "777");
    answerFile(box.path("site"));
    trigger("save");
    EXPECT_FALSE(window.isWindowModified());
    EXPECT_EQ(designOf(box.read("site.fabricplan")).nodes(), 777);
    trigger("new");
    EXPECT_NE(design().nodes(), 777);
    EXPECT_FALSE(window.planner().error());
    EXPECT_THAT(codesOf(plan(), Severity::Warning), testing::IsEmpty());
    auto* recent = window.findChild<QMenu*>("recent");
    emit recent->aboutToShow();
    recent->actions().first()->trigger();
    EXPECT_EQ(design().nodes(), 777);
}

TEST_F(FileMenu, AsksBeforeLosingChanges) {
    type("count", "300");
    answerBox(QMessageBox::RejectRole);
    EXPECT_FALSE(window.close());
    EXPECT_THAT(lastMessage, HasSubstr(window.document().displayName().toStdString()));
    answerBox(QMessageBox::DestructiveRole);
    window.findChild<QMenu*>("examples")->actions().at(5)->trigger();
    EXPECT_EQ(design().nodes(), 32);
}

TEST_F(FileMenu, ABadFileSaysWhyAndChangesNothing) {
    answerFile(box.write("bad.fabricplan", "{\n\"nodes\": [{\"count\": \"x\"}]}"));
    answerBox(QMessageBox::AcceptRole);
    trigger("open");
    EXPECT_THAT(lastMessage, testing::AllOf(HasSubstr("Line 2"), HasSubstr("nodes[0].count")));
    EXPECT_EQ(design().nodes(), 1000);
}

TEST_F(FileMenu, AnUnbuildableFileOpensWithoutTheOtherDesignsFigures) {
    ASSERT_TRUE(window.files().open(QString::fromStdString(box.write("a", designJson(0)))));
    window.settle();
    EXPECT_EQ(window.planner().plan(), nullptr);
    type("count", "40");
    EXPECT_EQ(text("switches"), "1");
}

TEST_F(FileMenu, AFailedSaveKeepsTheWorkMarkedUnsaved) {
    std::filesystem::create_directory(box.path("gone"));
    ASSERT_TRUE(window.files().open(QString::fromStdString(box.write("gone/a", designJson(10)))));
    type("count", "11");
    std::filesystem::remove_all(box.path("gone"));
    answerBox(QMessageBox::AcceptRole);
    trigger("save");
    EXPECT_THAT(lastMessage, HasSubstr("No such file"));
    EXPECT_TRUE(window.isWindowModified());
}

TEST_F(FileMenu, OpensADroppedFile) {
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(QString::fromStdString(box.write("a", designJson(55))))});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
    window.settle();
    EXPECT_EQ(design().nodes(), 55);
}

TEST_F(FileMenu, OffersWorkThatACrashLeftBehind) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    type("count", "4321");
    const auto copies = [&] { return folder.entryList({"*.fabricplan"}); };
    ASSERT_TRUE(QTest::qWaitFor(
        [&] {
            return QDir(folder.path()).count() > 2 &&
                   loadDesign(folder.filePath(copies().value(0)).toStdString())->design.nodes() == 4321;
        },
        60000));
    // A copy with no lock beside it is what a killed run leaves.
    ASSERT_TRUE(QFile::copy(folder.filePath(copies().first()), folder.filePath("crashed.fabricplan")));
    trigger("undo");
    answerBox(QMessageBox::AcceptRole);
    window.files().offerRecovery();
    EXPECT_EQ(design().nodes(), 4321);
    EXPECT_TRUE(window.isWindowModified());
    EXPECT_FALSE(folder.exists("crashed.fabricplan"));
}

TEST_F(FileMenu, AnExportAskedForWhilePlanningWaitsForThePlan) {
    type("count", "0");
    window.document().apply(setTo(Field::NodeCount, Count{30000}), window.display());
    answerFile(box.path("bom"));
    trigger("bom-csv");
    EXPECT_THAT(box.read("bom.csv"), HasSubstr(",," + std::to_string(planOf(30000).switches()) + ",0,"));
}

TEST_F(FileMenu, ExportsWhatTheCommandLineDoes) {
    answerFile(box.path("book"));
    click("Export workbook");
    EXPECT_THAT(box.read("book.xlsx"), StartsWith("PK"));
    EXPECT_THAT(text("activity"), HasSubstr("book.xlsx"));
    trigger("csv/semicolons");
    box.write("a.fabricplan", designText(design()));
    for (const std::string format : {"bom-csv", "devices-csv", "links-csv"}) {
        answerFile(box.path(format));
        trigger(QString::fromStdString(format));
        ASSERT_EQ(box.cli({"export", "a.fabricplan", "--format", format, "--semicolons", "-o", "cli"}).status, 0);
        EXPECT_TRUE(box.read(format + ".csv") == box.read("cli")) << format;
    }
    trigger("csv/semicolons");
    trigger("show-cost");
    for (const auto& [action, file, start] :
         {std::tuple("png", "p.png", "\x89PNG"), std::tuple("svg", "p.svg", "<?xml"),
          std::tuple("view-pdf", "p.pdf", "%PDF")}) {
        answerFile(box.path("p"));
        trigger(action);
        EXPECT_THAT(box.read(file), StartsWith(start));
    }
}

} // namespace
} // namespace fp::test
