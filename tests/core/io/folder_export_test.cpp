#include "core/io/files.h"
#include "core/io/folder_export.h"
#include "fabricplan/api.h"
#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

namespace fs = std::filesystem;
using Files = std::map<std::string, std::string>;

class FolderExport : public testing::Test {
protected:
    static Status fill(const fs::path& folder, const Files& files) {
        for (const auto& [name, text] : files) {
            fs::create_directories((folder / name).parent_path());
            EXPECT_TRUE(writeFile(folder / name, text));
        }
        return Done{};
    }

    bool exported(const Files& files, const std::string& name = "pack", const std::string& folder = "out") {
        return static_cast<bool>(writeFolder(box.path(folder), name, rules,
                                             [&](const fs::path& temporary) { return fill(temporary, files); }));
    }

    /// Returns every file in the folder except the manifests.
    Files contents() const {
        Files files;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(box.path("out"))) {
            const std::string name = entry.path().lexically_relative(box.path("out")).string();
            if (entry.is_regular_file() && !name.ends_with(".fabricplan-files")) {
                files[name] = box.read("out/" + name);
            }
        }
        return files;
    }

    Sandbox box;
    Count warnings = 0;
    OutputRules rules{.warn = [this](const Message&) { ++warnings; }};
};

TEST_F(FolderExport, RemovesItsOwnOutdatedFilesAndNoOthers) {
    ASSERT_TRUE(exported({{"a", "1"}, {"old", "1"}, {"edited", "1"}, {"tool/x", "1"}, {"shared/x", "1"}}));
    ASSERT_TRUE(exported({{"b", "other"}}, "another"));
    box.write("out/edited", "mine");
    box.write("out/shared/notes", "mine");
    ASSERT_TRUE(exported({{"a", "2"}}));
    EXPECT_EQ(contents(), (Files{{"a", "2"}, {"b", "other"}, {"edited", "mine"}, {"shared/notes", "mine"}}));
    EXPECT_FALSE(fs::exists(box.path("out/tool")));
    EXPECT_EQ(warnings, 1);
}

TEST_F(FolderExport, ReplacesAnEditedOrUnknownFileOnlyIfOverwritingIsAllowed) {
    ASSERT_TRUE(exported({{"a", "1"}, {"b", "1"}}));
    box.write("out/b", "edited");
    box.write("out/c", "mine");
    const Files before = contents();
    EXPECT_FALSE(exported({{"a", "2"}, {"b", "2"}}));
    EXPECT_FALSE(exported({{"a", "2"}, {"c", "2"}}));
    EXPECT_EQ(contents(), before);
    rules.overwrite = true;
    EXPECT_TRUE(exported({{"a", "2"}, {"b", "2"}, {"c", "2"}}));
    EXPECT_EQ(contents(), (Files{{"a", "2"}, {"b", "2"}, {"c", "2"}}));
}

TEST_F(FolderExport, AFailureHalfwayUndoesEveryChange) {
    ASSERT_TRUE(exported({{"a", "1"}, {"old", "1"}}));
    fs::create_symlink("nowhere/z", box.path("out/z"));
    const Files before = contents();
    EXPECT_FALSE(exported({{"a", "2"}, {"new/b", "2"}, {"z", "2"}}));
    EXPECT_EQ(contents(), before);
    EXPECT_FALSE(fs::exists(box.path("out/new")));
    EXPECT_TRUE(exported({{"a", "3"}}));
    EXPECT_EQ(contents(), (Files{{"a", "3"}}));
}

TEST_F(FolderExport, KeepsLinksAndModes) {
    ASSERT_TRUE(exported({{"linked", "1"}, {"private", "1"}}));
    fs::rename(box.path("out/linked"), box.path("elsewhere"));
    fs::create_symlink("../elsewhere", box.path("out/linked"));
    const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(box.path("out/private"), mode);
    ASSERT_TRUE(exported({{"linked", "2"}, {"private", "2"}}));
    EXPECT_TRUE(fs::is_symlink(box.path("out/linked")));
    EXPECT_EQ(box.read("elsewhere"), "2");
    EXPECT_EQ(fs::status(box.path("out/private")).permissions(), mode);
    ASSERT_TRUE(exported({}));
    EXPECT_EQ(contents(), (Files{{"linked", "2"}}));
}

TEST_F(FolderExport, TreatsAReadOnlyFileAsASingleExportDoes) {
    ASSERT_TRUE(exported({{"a", "1"}, {"locked", "1"}}));
    fs::permissions(box.path("out/locked"), fs::perms::owner_read);
    // The superuser may write to any file.
    const bool writable = static_cast<bool>(writeFile(box.path("out/locked"), "1"));
    EXPECT_EQ(exported({{"a", "2"}, {"locked", "2"}}), writable);
    EXPECT_EQ(box.read("out/a"), writable ? "2" : "1");
}

TEST_F(FolderExport, NeitherReplacesNorRemovesAnInput) {
    ASSERT_TRUE(exported({{"a", "1"}, {"prices", "1"}}));
    fs::create_hard_link(box.path("out/prices"), box.path("list"));
    rules.inputs = {box.path("list")};
    rules.overwrite = true;
    EXPECT_FALSE(exported({{"a", "2"}, {"prices", "2"}}));
    EXPECT_TRUE(exported({{"a", "3"}}));
    EXPECT_EQ(contents(), (Files{{"a", "3"}, {"prices", "1"}}));
}

TEST_F(FolderExport, KnowsASubfolderThatWasExportedAgainOnItsOwn) {
    ASSERT_TRUE(writeFolder(box.path("out"), "pack", rules, [&](const fs::path& temporary) {
        return writeFolder(temporary / "tool", "tool", rules,
                           [](const fs::path& inner) { return fill(inner, {{"x", "1"}}); });
    }));
    ASSERT_TRUE(exported({{"x", "2"}, {"y", "2"}}, "tool", "out/tool"));
    ASSERT_TRUE(exported({{"a", "1"}}));
    EXPECT_FALSE(fs::exists(box.path("out/tool")));
}

TEST_F(FolderExport, AManifestCannotReachOutOfItsFolder) {
    ASSERT_TRUE(exported({{"a", "1"}}));
    box.write("a", "1");
    box.write("out/.pack.fabricplan-files", replaced(box.read("out/.pack.fabricplan-files"), " a\n", " ../a\n"));
    ASSERT_TRUE(exported({}));
    EXPECT_EQ(box.read("a"), "1");
}

TEST_F(FolderExport, TheLibraryDoesNotWriteOverTheDesign) {
    const std::string design = designJson(8);
    const fabricplan::Plan plan = fabricplan::Design::load(box.write("a.fabricplan", design)).plan();
    fs::create_symlink("a.fabricplan", box.path("link.csv"));
    EXPECT_THROW(plan.exportTo("bom-csv", box.path("link.csv")), fabricplan::Error);
    EXPECT_EQ(box.read("a.fabricplan"), design);
}

} // namespace
} // namespace fp::test
