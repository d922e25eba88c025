#include "core/design/field.h"
#include "core/support/limits.h"
#include "core/support/text.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string clean = R"({
  "name": "Site",
  "nodes": [{"count": 1024}],
  "fabrics": [{"speed": "HDR", "placement": "eor", "topology": {"kind": "fat-tree", "oversubscription": "3:1"}}]
})";

std::string said(const std::string& json) {
    return describe(errorOf(json), "f");
}

TEST(FieldTable, IsInTheOrderOfItsEnumAndExplainsEveryField) {
    ASSERT_EQ(fieldTable().size(), static_cast<std::size_t>(Field::WraparoundFlat) + 1);
    for (const FieldInfo& info : fieldTable()) {
        EXPECT_EQ(&infoOf(info.field), &info) << info.key;
        EXPECT_FALSE(info.label.empty() || info.help.empty()) << info.key;
    }
}

TEST(DesignFile, ReadsTheSameHoweverItWasSavedOrTyped) {
    std::string little = "\xFF\xFE";
    std::string big;
    for (const char letter : clean) {
        little += {letter, '\0'};
        big += {'\0', letter};
    }
    const std::vector<std::string> variants = {"\xEF\xBB\xBF" + clean,
                                               little,
                                               big,
                                               replaced(clean, "\n", "\r\n"),
                                               replaced(clean, "\n", "\r"),
                                               "// a note, with \"quotes\"\n" +
                                                   replaced(clean, "1024}", "1024 /* ] */,},"),
                                               replaced(clean, "1024", "\"1,024\""),
                                               replaced(clean, "1024", "\"1024\""),
                                               replaced(clean, "1024", "1024.0"),
                                               replaced(clean, "\"3:1\"", "3"),
                                               replaced(clean, "3:1", "3 : 1"),
                                               replaced(clean, "eor", " EoR "),
                                               replaced(clean, "HDR", " hdr"),
                                               replaced(clean, "fat-tree", "Fat Tree"),
                                               replaced(clean, "\"nodes\"", "\"Nodes\""),
                                               replaced(clean, "\"speed\"", "\"connector\": null, \"speed\"")};
    const std::string expected = allTables(planOf(clean));
    for (const std::string& variant : variants) {
        EXPECT_TRUE(allTables(planOf(variant)) == expected) << variant;
        EXPECT_TRUE(parseDesign(variant)->warnings.empty()) << variant;
    }
}

TEST(DesignFile, AnUnknownKeyIsAWarningAndSurvivesSaving) {
    const auto file = parseDesign(replaced(clean, "\"kind\"", "\"spins\": {\"mine\": [1.50]}, \"kind\""));
    ASSERT_EQ(file->warnings.size(), 1U);
    EXPECT_THAT(describe(file->warnings[0], "f"),
                AllOf(HasSubstr("f:4: warning"), HasSubstr("topology.spins"), HasSubstr("Did you mean \"spines\"")));
    EXPECT_THAT(designText(file->design), HasSubstr("\"mine\": [1.50]"));
    EXPECT_TRUE(designOf(designText(file->design)) == file->design);
}

TEST(DesignFile, AKeyAtTheWrongLevelIsPointedToItsPlace) {
    EXPECT_THAT(parseDesign(designJson(8, R"("radix": 40)"))->warnings.at(0).message.render(),
                HasSubstr("fabrics[].switch.radix"));
}

TEST(DesignFile, EveryFieldSurvivesSaving) {
    for (const FieldInfo& info : fieldTable()) {
        const std::map<FieldType, FieldValue> samples = {{FieldType::Whole, Count{3}},
                                                         {FieldType::Decimal, 1.5},
                                                         {FieldType::Text, std::string("é \"x\"")},
                                                         {FieldType::Ratio, Ratio(7, 3)},
                                                         {FieldType::Dims, Extents{4, 2}}};
        if (info.access.type == FieldType::Collection) {
            continue;
        }
        const FieldValue value = info.access.type == FieldType::Flag
                                     ? FieldValue(defaultOf(info.field) != FieldValue(true))
                                 : info.access.type != FieldType::Choice ? samples.at(info.access.type)
                                 : info.access.choices.empty()           ? FieldValue(std::string("OTHER"))
                                                                         : FieldValue(info.access.choices.back().id);
        Design design = simpleDesign(8);
        apply(design, {info.field, value});
        EXPECT_FALSE(design == simpleDesign(8)) << info.key;
        EXPECT_TRUE(designOf(designText(design)) == design) << info.key;
    }
}

TEST(DesignFile, ErrorsNameTheLineTheFieldTheValueAndWhatWouldWork) {
    EXPECT_THAT(said(replaced(clean, "1024", "\"lots\"")),
                HasSubstr("f:3: error: nodes[0].count: \"lots\" is not a number. Write it in digits"));
    EXPECT_THAT(said(replaced(clean, "1024", "-5")),
                HasSubstr("f:3: error: nodes[0].count: Nodes is -5, but must be from 1 to 2,097,152"));
    EXPECT_THAT(said(replaced(clean, "HDR", "HRD")),
                AllOf(HasSubstr("f:4: error: fabrics[0].speed: \"HRD\" is not known"), HasSubstr("NDR, XDR")));
    EXPECT_THAT(said(replaced(clean, "eor", "roof")), HasSubstr("tor, bay, eor, central"));
    EXPECT_THAT(said(replaced(clean, "1024}", "1024]")), HasSubstr("f:3: error: This is not valid JSON"));
    EXPECT_THAT(said(replaced(clean, "\"count\": 1024", "")),
                HasSubstr("f:3: error: nodes[0].count: The number of nodes is missing"));
    EXPECT_THAT(said(replaced(clean, "1024", "1024, \"Count\": 8")), HasSubstr("given twice"));
    EXPECT_THAT(said(replaced(clean, "1024", "1024, \"ports\": {\"compte\": 2}")),
                HasSubstr("Did you mean \"compute\""));
}

TEST(DesignFile, WhatIsNoDesignIsUnreadable) {
    for (const std::string& bytes :
         std::vector<std::string>{"", " \n", "[]", "7", "{", "{} {}", std::string("PK\3\4\0\0", 6), R"({"format": 3})",
                                  R"({"format": "new"})"}) {
        EXPECT_EQ(errorOf(bytes).code, FindingCode::UnreadableFile) << bytes;
    }
}

TEST(Limits, AreRefusedWithTheirFigure) {
    const auto nested = [](std::size_t depth) {
        return designJson(8, "", "\"x\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']'));
    };
    EXPECT_TRUE(parseDesign(nested(64)));
    EXPECT_THAT(said(nested(65)), HasSubstr("limit of 64"));
    EXPECT_THAT(said(std::string(1'000'000, '[')), HasSubstr("limit of 64"));
    EXPECT_THAT(said(clean + std::string(limits::fileBytes, ' ')), HasSubstr("limit of 10 MB"));
    EXPECT_THAT(said(designJson(2'097'153)), HasSubstr("2,097,152"));
    EXPECT_THAT(said(R"({"nodes": [{"count": 300000, "ports": {"compute": 8}}], "fabrics": [{}]})"),
                HasSubstr("2,400,000 host ports, and the limit is 2,097,152"));
    EXPECT_THAT(said(designJson(8, R"("switch": {"radix": 4097})")), HasSubstr("4,096"));
    EXPECT_THAT(said(designJson(200'000, R"("switch": {"radix": 512}, "topology": {"sizing": "textbook"})")),
                HasSubstr("limit is 16,000,000"));
}

TEST(Design, RenamingAndRemovingAFabricKeepsPortMapsInStep) {
    Design design = simpleDesign(8);
    const FabricId second = addFabric(design, {.name = "storage"});
    setPorts(design, GroupId(0), second, 4);
    apply(design, {{Field::FabricName, second}, std::string("data")});
    EXPECT_EQ(design.hostPorts(second), 32);
    removeFabric(design, FabricId(0));
    EXPECT_EQ(linksOf(planOf(design), LinkClass::Host), 32);
}

} // namespace
} // namespace fp::test
