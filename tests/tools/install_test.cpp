#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::HasSubstr;

class Installed : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_EQ(box.run("cmake", {"--install", PROGRAM_DIR "/..", "--prefix", box.path("any prefix")}).status, 0);
    }

    Sandbox box;
};

TEST_F(Installed, AProgramWithoutAQtApplicationPlansAndExportsThroughThePublicHeader) {
    box.write("CMakeLists.txt",
              "cmake_minimum_required(VERSION 3.25)\nproject(Outside CXX)\nfind_package(Fabricplan 0.1 REQUIRED)\n"
              "add_executable(outside main.cpp)\ntarget_link_libraries(outside Fabricplan::core)\n");
    box.write("main.cpp", R"(#include <fabricplan/api.h>
#include <iostream>
int main() {
    const fabricplan::Plan plan = fabricplan::Design::load("a.fabricplan").plan();
    plan.exportTo("bom-csv", "bom.csv");
    std::cout << plan.totalCents();
})");
    box.write("a.fabricplan", designJson(100));
    const ProgramResult configured =
        box.run("cmake", {"-G", "Ninja", "-B", "out", "-DCMAKE_PREFIX_PATH=" + box.path("any prefix"),
                          std::string("-DCMAKE_CXX_FLAGS=") + COMPILER_FLAGS});
    ASSERT_EQ(configured.status, 0) << configured.err;
    const ProgramResult built = box.run("cmake", {"--build", "out"});
    ASSERT_EQ(built.status, 0) << built.out;
    const ProgramResult ran = box.run(box.path("out/outside"), {});
    EXPECT_EQ(ran.out, std::to_string(planOf(100).bom.total().steps()));
    EXPECT_EQ(ran.err, "");
    EXPECT_THAT(box.read("bom.csv"), HasSubstr("unit_price"));
}

TEST_F(Installed, TheShellCompletesAndTheManualPageNamesEverySubcommand) {
    const auto complete = [&](const std::string& words) {
        const std::string script = R"sh(
            PATH="$PWD/any prefix/bin:$PATH"
            . any*/share/bash-completion/completions/fabricplan-cli
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _fabricplan "${COMP_WORDS[0]}" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
            echo "${COMPREPLY[*]}")sh";
        return box.run("bash", {"-c", "COMP_WORDS=(" + words + ")" + script}).out;
    };
    EXPECT_EQ(complete("fabricplan-cli s"), "save simulate search sweep\n");
    EXPECT_EQ(complete("fabricplan-cli search a --bu"), "--budget\n");
    EXPECT_EQ(complete("fabricplan-cli export a --format lab"), "labels-pdf labels-csv\n");
    EXPECT_EQ(complete("fabricplan --view b"), "bom bandwidth\n");
    const std::string page = box.run("sh", {"-c", "gzip -dc any*/share/man/man1/fabricplan-cli.1.gz | tr -d '\"'"}).out;
    std::istringstream subcommands(complete("fabricplan-cli ''"));
    for (std::string name; subcommands >> name;) {
        EXPECT_THAT(page, HasSubstr(".BI " + name + " "));
    }
}

} // namespace
} // namespace fp::test
