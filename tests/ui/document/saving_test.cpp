#include "core/design/field.h"
#include "tests/ui/window_fixture.h"
#include "ui/support/display.h"
#include "ui/window/file_commands.h"

namespace fp::test {
namespace {

/// No event is handled between an edit and the save that follows it, so the edit has no plan yet.
class Saving : public Window {
protected:
    Saving() { open("a"); }

    void open(const std::string& name) { EXPECT_TRUE(window.files().open(ui::qs(box.write(name, designJson(10))))); }
    void saveWith(Count nodes) {
        window.document().apply(setTo({Field::NodeCount, GroupId(0)}, nodes), window.display());
        EXPECT_TRUE(window.files().save());
    }
    DesignFile saved(const std::string& name) const { return *parseDesign(box.read(name)); }
    std::string wholeText() { return archivedText(design(), builtInCatalog()); }
};

TEST_F(Saving, APlannedDesignIsWrittenAtOnceWithItsBom) {
    type("count", "300");
    ASSERT_TRUE(window.files().save());
    EXPECT_EQ(box.read("a"), wholeText());
}

TEST_F(Saving, AnUnplannedDesignIsWrittenAtOnceAndGetsItsBomLater) {
    window.settle();
    saveWith(300);
    EXPECT_EQ(saved("a").design.nodes(), 300);
    EXPECT_FALSE(saved("a").lastBom);
    EXPECT_FALSE(window.isWindowModified());
    window.settle();
    EXPECT_EQ(box.read("a"), wholeText());
    EXPECT_FALSE(window.document().changedOnDisk());
}

TEST_F(Saving, EachFileEndsWithItsOwnLastSaveEvenOnClosing) {
    saveWith(200);
    saveWith(300);
    const std::string first = wholeText();
    open("b");
    saveWith(400);
    EXPECT_TRUE(window.close());
    EXPECT_EQ(box.read("a"), first);
    EXPECT_EQ(box.read("b"), wholeText());
}

TEST_F(Saving, LaterEditsStayUnsaved) {
    saveWith(300);
    const std::string asSaved = wholeText();
    type("count", "400");
    EXPECT_EQ(box.read("a"), asSaved);
    EXPECT_TRUE(window.isWindowModified());
}

TEST_F(Saving, TheBomNeverOverwritesAnotherWritersChange) {
    saveWith(300);
    box.write("a", designJson(55));
    window.settle();
    EXPECT_EQ(box.read("a"), designJson(55));
    EXPECT_TRUE(window.document().changedOnDisk());
}

TEST_F(Saving, ADesignThatCannotBeBuiltIsSavedWithoutTheBomOfAnEarlierOne) {
    window.settle();
    type("count", "0");
    ASSERT_TRUE(window.files().save());
    window.settle();
    EXPECT_EQ(saved("a").design.nodes(), 0);
    EXPECT_FALSE(saved("a").lastBom);
}

} // namespace
} // namespace fp::test
