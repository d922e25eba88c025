#include "core/io/files.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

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

TEST(Files, ErrorsNameThePathAndTheCause) {
    const Sandbox box;
    EXPECT_THAT(writeFile(box.path("no/such.csv"), "x").error().render(), HasSubstr("no/such.csv: No such file"));
    EXPECT_THAT(writeFile(box.path(""), "x").error().render(), HasSubstr("Is a directory"));
    EXPECT_THAT(readFile(box.path(""), 100).error().render(), HasSubstr("Is a directory"));
}

} // namespace
} // namespace fp::test
