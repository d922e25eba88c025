#include "core/discovery/name_map_file.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

class NameMapFile : public testing::Test {
protected:
    NameMap mapOf(const std::string& text) const {
        const auto map = parseNameMap(text, plan);
        EXPECT_TRUE(map) << map.error().render();
        return map ? *map : NameMap();
    }

    std::string errorFor(const std::string& text) const {
        const auto map = parseNameMap(text, plan);
        EXPECT_FALSE(map) << text;
        return map ? "" : map.error().render();
    }

    const Plan plan = planOf(100);
};

TEST_F(NameMapFile, ReadsTheSameHoweverItWasSaved) {
    for (const char* text : {"0x0002c90300a1b2c3,compute-leaf01\n"
                             "MF0;sw:MQM9700/U1,compute-leaf02\n",

                             "Site names\n\n"
                             "No.|As found|Planned|Notes\n"
                             "1|0002:C903:00A1:B2C3|compute-leaf01|new\n"
                             "2|MF0;sw:MQM9700/U1|compute-leaf02\n",

                             "sep=;\r\nPlan;Node\r\n;\r\n"
                             "compute-leaf01;'0002c90300a1b2c3\r\n"
                             "compute\u2011leaf02;\"MF0;sw:MQM9700/U1\"\r\n"
                             "Made in May\r\n",

                             "# As for ibnetdiscover\n"
                             "0X2C90300A1B2C3   \"compute-leaf01\" # top\n"
                             "MF0;sw:MQM9700/U1\tcompute-leaf02"}) {
        const NameMap map = mapOf(text);
        EXPECT_THAT(map.byGuid, ElementsAre(Pair(Guid{0x0002c90300a1b2c3}, "compute-leaf01"))) << text;
        EXPECT_THAT(map.byName, ElementsAre(Pair("MF0;SW:MQM9700/U1", "compute-leaf02"))) << text;
    }
}

TEST_F(NameMapFile, TakesPlannedNamesFromTheHeadedColumnOrElseTheSecond) {
    EXPECT_THAT(mapOf("node-0002,node-0001").byName, ElementsAre(Pair("NODE-0002", "node-0001")));
    EXPECT_THAT(mapOf("planned,found\nnode-0002,node-0001").byName, ElementsAre(Pair("NODE-0001", "node-0002")));
}

TEST_F(NameMapFile, TheHeadingSelectsTheColumnOfNames) {
    for (const char* text :
         {"Hostname,Rack,Planned name\nibsw-a,R01,compute-leaf01\nibsw-b,R01,compute-leaf02\n",
          "Hostname,Rack,Planned name\nibsw-a,R01,compute-leaf01\nibsw-b,R02,compute-leaf02\n",
          "Rack,Planned name,Host name\nR01,compute-leaf01,ibsw-a\nR02,compute-leaf02,ibsw-b\n",
          "Hostname,Description,Planned\nibsw-a,top,compute-leaf01\nibsw-b,bottom,compute-leaf02\n",
          "Site,Berlin\n#,Switch,Rack,Planned\n1,ibsw-a,R01,compute-leaf01\n2,ibsw-b,R02,compute-leaf02\n"}) {
        EXPECT_THAT(mapOf(text).byName, ElementsAre(Pair("IBSW-A", "compute-leaf01"), Pair("IBSW-B", "compute-leaf02")))
            << text;
    }
}

TEST_F(NameMapFile, AnEmptyCellDoesNotFallBackToAnotherColumn) {
    EXPECT_THAT(mapOf("Hostname,Rack,Planned\nibsw-a,R01,compute-leaf01\n,R02,compute-leaf02\n").byName,
                ElementsAre(Pair("IBSW-A", "compute-leaf01")));

    const NameMap map = mapOf("0xa1,R01,compute-leaf01\n,R02,compute-leaf02\n");
    EXPECT_THAT(map.byGuid, ElementsAre(Pair(Guid{0xa1}, "compute-leaf01")));
    EXPECT_THAT(map.byName, testing::IsEmpty());
}

TEST_F(NameMapFile, ARowWithoutAGuidIsMappedByItsHostName) {
    const NameMap map = mapOf("Port GUID,Node GUID,Hostname,Rack,Planned\n"
                              "0xa2,0xa1,ibsw-a,R01,compute-leaf01\n"
                              ",,ibsw-b,R01,compute-leaf02\n");
    EXPECT_THAT(map.byGuid, ElementsAre(Pair(Guid{0xa1}, "compute-leaf01")));
    EXPECT_THAT(map.byName, ElementsAre(Pair("IBSW-B", "compute-leaf02")));
}

TEST_F(NameMapFile, AmbiguousColumnsAreNamedInTheError) {
    EXPECT_THAT(errorFor("No.,Label,Rack,Planned\n1,ibsw-a,R01,compute-leaf01\n"),
                AllOf(HasSubstr(R"(B ("Label"), C ("Rack"))"), Not(HasSubstr("No."))));
    EXPECT_THAT(errorFor("ibsw-a,compute-leaf01,R01\n"), HasSubstr("A, C"));
    EXPECT_THAT(errorFor("Old,New,Planned\n0xa1,0xb1,compute-leaf01\n"), HasSubstr(R"(A ("Old"), B ("New"))"));
}

TEST_F(NameMapFile, IncompleteAndConflictingRowsAreErrors) {
    EXPECT_THAT(errorFor("a,node-0001\nlonely\n"), AllOf(HasSubstr("2: "), HasSubstr("\"lonely\"")));
    EXPECT_THAT(errorFor("a,node-0001\nA,node-0002\n"), AllOf(HasSubstr("2: "), HasSubstr("\"node-0001\"")));
    EXPECT_FALSE(parseNameMap("a,b\n", plan));
}

} // namespace
} // namespace fp::test
