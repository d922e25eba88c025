#include "core/support/text.h"
#include "tests/core/pricing/prices_fixture.h"

#include <zip.h>

namespace fp::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string zipOf(const std::map<std::string, std::string>& parts) {
    const Sandbox box;
    zip_t* archive = zip_open(box.path("book").c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, xml] : parts) {
        const zip_int64_t index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, xml.data(), xml.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    return box.read("book");
}

const std::map<std::string, std::string> workbookParts = {
    {"_rels/.rels", R"(<Relationships><Relationship Type="r/officeDocument" Target="book/main.xml"/></Relationships>)"},
    {"book/main.xml",
     R"(<x:workbook><x:sheets><x:sheet name="Old" state="hidden" r:id="h"/><x:sheet name="Preise" r:id="a"/></x:sheets></x:workbook>)"},
    {"book/_rels/main.xml.rels", R"(<Relationships><Relationship Id="a" Target="/xl/s.xml"/>
        <Relationship Type="r/sharedStrings" Target="words.xml"/><Relationship Type="r/styles" Target="../looks.xml"/></Relationships>)"},
    {"book/words.xml", "<sst><si><r><t>Pa</t></r><r><t>rt</t></r></si><si><t>Price</t></si></sst>"},
    {"looks.xml", R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="#,##0.00\ [$€-407]"/></numFmts>
        <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>)"},
    {"xl/s.xml", R"(<worksheet><sheetData><row r="4"><c r="B4" t="s"><v>0</v></c><c t="s"><v>1</v></c></row>
        <row><c r="B5" t="inlineStr"><is><t>qm9700</t></is></c><c r="C5" s="1"><f>A1*2</f><v>31249.999999999996</v></c></row>
        <row><c r="B6" t="str"><v>MMA4Z00-NS</v></c><c r="C6"><v>1012.5</v></c></row>
        <row><c r="B7" t="str"><v>SM-SERVER</v></c><c r="C7" s="2"><v>46000</v></c></row>
        <row><c r="B8" t="str"><v>MMA4Z00-NS400</v></c><c r="C8"><f>A1</f></c></row></sheetData></worksheet>)"}};

TEST_F(Prices, AWorkbooksNumbersAreTakenAsStored) {
    const std::string book = zipOf(workbookParts);
    EXPECT_EQ(pricesOf(book), expectedPrices);
    EXPECT_EQ(match(book)->currency, "EUR");
    // Row 7 has a date, and row 8 has a formula without a stored result.
    EXPECT_THAT(rejectedRows(book), ElementsAre(7, 8));
    EXPECT_FALSE(match(book.substr(0, book.size() / 2)));
}

TEST_F(Prices, AWorkbooksFormatsTellCurrenciesAndDatesFromPlainPrices) {
    const auto withFormat = [&](const std::string& code, const std::string& id = "164") {
        auto parts = workbookParts;
        std::string& styles = parts["looks.xml"];
        styles = replaced(styles, R"(#,##0.00\ [$€-407])", code);
        styles = replaced(styles, R"(<xf numFmtId="164"/>)", "<xf numFmtId='" + id + "'/>");
        return *match(zipOf(parts));
    };
    EXPECT_EQ(withFormat("[$¥-804]#,##0.00").currency, "CNY");
    EXPECT_EQ(withFormat("[$¥-ja-JP]#,##0").currency, "JPY");
    EXPECT_EQ(withFormat("[$$-1009]#,##0.00").currency, "CAD");
    for (const char* amount : {"General", "0.00 USD", "#,##0\\ \\D\\M;[Red]-0"}) {
        EXPECT_EQ(withFormat(amount).rows.front().state, State::OnBom) << amount;
    }
    for (const char* other : {"d/m", "[$-804]m&quot;月&quot;d", "h:mm", "mm:ss.0", "0%"}) {
        EXPECT_EQ(withFormat(other).rows.front().state, State::Refused) << other;
    }
    for (const char* id : {"14", "31", "46", "57"}) {
        EXPECT_EQ(withFormat("", id).rows.front().state, State::Refused) << id;
    }
}

TEST_F(Prices, AWorkbookThatUnpacksPastTheLimitIsRejected) {
    auto parts = workbookParts;
    parts["xl/media/padding"].assign(200'000'001, ' ');
    EXPECT_THAT(errorsOf(zipOf(parts)), HasSubstr("200 MB"));
}

} // namespace
} // namespace fp::test
