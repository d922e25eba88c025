#include "core/io/files.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>
#include <unistd.h>

namespace fp::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Files, AFailedWriteLeavesTheOldFileAndNothingElse) {
    const Sandbox box;
    const Status written = writeFile(box.write("bom.csv", "old"), [](const ByteSink& sink) -> Status {
        sink("half of the new");
        return Message::plain("stopped");
    });
    EXPECT_FALSE(written);
    EXPECT_EQ(box.read("bom.csv"), "old");
    EXPECT_THAT(box.files(), ElementsAre("bom.csv"));
}

TEST(Files, ReplacingKeepsLinksAndPermissions) {
    const Sandbox box;
    fs::permissions(box.write("real", "old"), fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real", box.path("link"));
    ASSERT_TRUE(writeFile(box.path("link"), "new"));
    EXPECT_TRUE(fs::is_symlink(box.path("link")));
    EXPECT_EQ(box.read("real"), "new");
    EXPECT_EQ(fs::status(box.path("real")).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Files, ANewFileGetsTheUsualMode) {
    const Sandbox box;
    ASSERT_TRUE(writeFile(box.path("new"), "x"));
    EXPECT_EQ(fs::status(box.path("new")).permissions(), fs::status(box.write("plain", "x")).permissions());
}

TEST(Files, AReadOnlyFileKeepsItsMode) {
    const Sandbox box;
    fs::permissions(box.write("locked", "old"), fs::perms::owner_read);
    const bool isSuperuser = geteuid() == 0;
    EXPECT_EQ(static_cast<bool>(writeFile(box.path("locked"), "new")), isSuperuser);
    EXPECT_EQ(box.read("locked"), isSuperuser ? "new" : "old");
    EXPECT_EQ(fs::status(box.path("locked")).permissions(), fs::perms::owner_read);
}

TEST(Files, ADanglingLinkIsFollowedFromItsRealFolder) {
    const Sandbox box;
    fs::create_directories(box.path("a/b"));
    fs::create_directory_symlink("a/b", box.path("shortcut"));
    fs::create_symlink("../real", box.path("a/b/link"));
    ASSERT_TRUE(writeFile(box.path("shortcut/link"), "new"));
    EXPECT_EQ(box.read("a/real"), "new");
}

TEST(Files, AFileIsWrittenUnderItsOwnNameOrNotAtAll) {
    const Sandbox box;
    EXPECT_TRUE(writeFile(box.path("Zürich 北京"), "x"));
    EXPECT_FALSE(writeFile(box.path("") + "/Z\xFCrich", "x"));
    EXPECT_THAT(box.files(), ElementsAre("Zürich 北京"));
}

TEST(Files, ErrorsNameThePathAndTheCause) {
    const Sandbox box;
    EXPECT_THAT(writeFile(box.path("no/such.csv"), "x").error().render(), HasSubstr("no/such.csv: No such file"));
    EXPECT_THAT(writeFile(box.path(""), "x").error().render(), HasSubstr("Is a directory"));
    EXPECT_THAT(readFile(box.path(""), 100).error().render(), HasSubstr("Is a directory"));
}

} // namespace
} // namespace fp::test
