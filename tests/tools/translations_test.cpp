#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>
#include <pugixml.hpp>

#include <regex>
#include <set>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Returns the parts that a translation must keep unchanged: arguments, name pattern fields and HTML tags.
std::set<std::string> fixedPartsOf(const std::string& text) {
    static const std::regex fixed(R"(%[1-9]|\{[a-z_]+(:\d)?\}|</?[a-z0-9]+>)");
    return {std::sregex_token_iterator(text.begin(), text.end(), fixed), {}};
}

class Translation : public testing::TestWithParam<const char*> {};

TEST_P(Translation, CoversExactlyTheStringsInTheSources) {
    const Sandbox box;
    const std::string root = SOURCE_DIR;
    std::filesystem::copy(root + "/translations/fabricplan_" + GetParam() + ".ts", box.path("now.ts"));
    const ProgramResult ran =
        box.run(LUPDATE, {"-tr-function-alias", "Q_DECLARE_TR_FUNCTIONS+=FP_DECLARE_TR_FUNCTIONS", "-I", root,
                          root + "/core", root + "/ui", root + "/app", "-ts", "now.ts"});
    ASSERT_EQ(ran.status, 0) << ran.err;
    pugi::xml_document file;
    ASSERT_TRUE(file.load_file(box.path("now.ts").c_str()));
    std::vector<std::string> contexts;
    for (const pugi::xml_node context : file.child("TS").children("context")) {
        contexts.emplace_back(context.child_value("name"));
        for (const pugi::xml_node message : context.children("message")) {
            const std::string source = message.child_value("source");
            const std::string translation = message.child_value("translation");
            EXPECT_STREQ(message.child("translation").attribute("type").value(), "")
                << "Run ./dev translate, and translate: " << source;
            EXPECT_NE(translation, "") << source;
            EXPECT_EQ(fixedPartsOf(translation), fixedPartsOf(source)) << source;
        }
    }
    EXPECT_THAT(contexts, testing::UnorderedElementsAre("Examples", "Message"));
}

INSTANTIATE_TEST_SUITE_P(Languages, Translation, testing::Values("de", "zh_CN"));

TEST(Languages, ApplyToTheProposalButNotToFilesForTools) {
    const Sandbox box;
    box.write("a.fabricplan", designJson(1024));
    const auto exported = [&](const std::string& format, const std::string& language) {
        EXPECT_EQ(box.cli({"export", "a.fabricplan", "--format", format, "--language", language, "-o", "out"}).status,
                  0);
        return format == "pdf" ? box.run("pdftotext", {"out", "-"}).out : box.read("out");
    };
    EXPECT_THAT(exported("pdf", "de"),
                AllOf(HasSubstr("Stückliste"), HasSubstr("1.024"), Not(HasSubstr("Bill of materials"))));
    EXPECT_THAT(exported("pdf", "zh_CN"), HasSubstr("物料清单"));
    for (const char* format : {"bom-csv", "links-csv", "labels-csv", "dot", "slurm"}) {
        EXPECT_TRUE(exported(format, "de") == exported(format, "en")) << format;
    }
}

} // namespace
} // namespace fp::test
