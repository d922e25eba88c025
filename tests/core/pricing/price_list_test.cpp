#include "core/pricing/price_list.h"
#include "core/support/text.h"
#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>
#include <zip.h>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using State = PriceRow::State;

class Prices : public testing::Test {
protected:
    Result<PriceList> match(const std::string& bytes, const PriceListOptions& options = {}) const {
        const auto sheets = loadPriceSheets(box.write("list", bytes), options);
        return sheets ? matchPrices(*sheets, plan, options) : sheets.error();
    }

    std::map<std::string, double> pricesOf(const std::string& bytes, const PriceListOptions& options = {}) const {
        const auto list = match(bytes, options);
        std::map<std::string, double> prices;
        const auto rate = list && changesCurrency(plan, *list) ? std::optional(1.0) : std::nullopt;
        const auto design = list ? withPrices(plan.design(), plan, *list, rate) : list.error();
        for (const auto& [part, price] : design ? design->prices : Design().prices) {
            prices[part] = price.units();
        }
        return prices;
    }

    std::string errorsOf(const std::string& bytes) const {
        const auto list = match(bytes);
        std::string text = list ? "" : list.error().render();
        for (const PriceRow& row : list ? list->rows : std::vector<PriceRow>()) {
            text +=
                row.state == State::Refused ? Message::plain("%1: %2\n").with(row.place(), row.remark).render() : "";
        }
        return text;
    }

    std::string zipOf(const std::map<std::string, std::string>& parts) const {
        zip_t* archive = zip_open(box.path("book").c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [name, xml] : parts) {
            const zip_int64_t index =
                zip_file_add(archive, name.c_str(), zip_source_buffer(archive, xml.data(), xml.size(), 0), 0);
            zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
        }
        zip_close(archive);
        return box.read("book");
    }

    Sandbox box;
    const Plan plan = planOf(100, R"("switch": "qm9700", "placement": "eor", "media": "prefer-fiber")");
    const std::map<std::string, double> clean = {{"MQM9700-NS2F", 31250}, {"MMA4Z00-NS", 1012.5}};
};

std::string utf16(const std::string& ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) {
        bytes.append({letter, '\0'});
    }
    return bytes;
}

TEST_F(Prices, ReadTheSameHoweverTheyWereSaved) {
    const std::string german = "Preisliste, Dezember\nStand: 1.12., netto\n\nArtikelnummer;St\374ckpreis\n"
                               "MQM9700-NS2F;31.250,- \x80\nMMA4Z00-NS;1 012,5 \x80\n";
    const std::string quoted =
        "Pos,Item,\"Order\ncode\",List price,Unit price\n1,Switch, \"MQM9700-NS2F\",9,3.125e4\n2,\"Module "
        "\"\"twin\"\"\",MMA4Z00\u2011NS,9,1012.5\n";
    for (const std::string& list : std::vector<std::string>{
             "part,unit_price\nMQM9700-NS2F,31250\nMMA4Z00-NS,1012.5",
             "\xEF\xBB\xBFPART;UNIT PRICE\r\nmqm9700-ns2f;31.250,00\r\n\r\n;\r\nmma4z00-ns;1.012,50\r\n", german,
             utf16("Part Number\tQty\tPrice (USD)\r\nMQM9700-NS2F\t4\t\"$31,250\"\r\nMMA4Z00-NS\t9\t\"$1,012.50\"\r\n"),
             "sep=|\nSKU|Net price\n920-9B210-00FN-0M0|USD 31'250.00\n980-9I510-00NS00| 1012.50 \n", quoted,
             "part,price\nqm9700,31250\nMMA4Z00-NS,1012.5\npart,price\nMMA4Z00-NS,1012.50\nTotal,32262.5\n"}) {
        EXPECT_EQ(pricesOf(list), clean) << list << errorsOf(list);
    }
}

TEST_F(Prices, WhatIsInDoubtIsReportedWithItsRow) {
    EXPECT_THAT(errorsOf("part;price\n\nqm9700;31.250\n"),
                HasSubstr("row 3: The price \"31.250\" is ambiguous: it could be 31250 or 31.25"));
    EXPECT_THAT(errorsOf("part;price\nqm9700;31.250\nMMA4Z00-NS;12.5\n"),
                HasSubstr("row 2: The price \"31.250\" is ambiguous"));
    for (const std::string negative : {"-5", "(5.00)", "5-", "−5 €", "$-5"}) {
        EXPECT_THAT(errorsOf("part;price\nqm9700;" + negative), AllOf(HasSubstr("row 2"), HasSubstr("negative")));
    }
    const std::string twice = "part,price\nqm9700,5\nMMA4Z00-NS,7\nMQM9700-NS2F,6\n";
    EXPECT_THAT(errorsOf(twice), AllOf(HasSubstr("row 2: The part is given twice"), HasSubstr("and \"6\" in row 4")));
    EXPECT_THAT(pricesOf(twice), ElementsAre(Pair("MMA4Z00-NS", 7)));
    EXPECT_THAT(errorsOf("part,price\nqm9700,31,250.00\n"), HasSubstr("a comma may have cut the price"));
    EXPECT_THAT(errorsOf("part;price\nqm9700;5 €\nMMA4Z00-NS;£7\n"),
                HasSubstr("row 3: The price is in GBP, but the list is in EUR"));
    EXPECT_THAT(errorsOf("part,price\nqm9700,31k\n"), HasSubstr("\"31k\" is not a price"));
    EXPECT_THAT(errorsOf("part,price\n\"qm9700,5\n"), HasSubstr("row 2 is never closed"));
}

TEST_F(Prices, ARowThatAStrayCommaCutOrMovedIsReported) {
    for (const char* list : {"part,unit_price,notes\nqm9700,30,500.00", "part,unit_price,qty\nqm9700,30,500.00,",
                             "part,price,notes\nqm9700,1012,50",
                             "part,description,qty,unit_price,total\nqm9700,Switch, managed,6,$30000,$180000"}) {
        EXPECT_THAT(errorsOf(list), AllOf(HasSubstr("row 2"), HasSubstr("a comma may have"))) << list;
    }
    EXPECT_THAT(pricesOf("qm9700,30,500.00", {"A", "B"}), testing::IsEmpty());
    for (const char* list : {"part,price,qty\nqm9700,30,500", "part,price,total\nqm9700,30,180.00",
                             "part,price,notes\nqm9700,30,new, boxed"}) {
        EXPECT_THAT(pricesOf(list), ElementsAre(Pair("MQM9700-NS2F", 30))) << list;
    }
}

TEST_F(Prices, TheCurrencyIsFoundWhereverTheListNamesIt) {
    for (const char* list :
         {"Preisliste in EUR\nArtikel;Preis\nqm9700;30.000,00", "Artikel;Preis;\nqm9700;30.000,00;EUR",
          "Artikel;Whg;Preis\nqm9700;EUR;30.000,00", "Artikel;Preis\nqm9700;30.000,00\nAlle Preise in €"}) {
        EXPECT_EQ(match(list)->currency, "EUR") << list;
    }
    EXPECT_EQ(match("CAD cluster\npart;price\nqm9700;5")->currency, "");
    EXPECT_THAT(errorsOf("part,price USD\nqm9700,5\npart,price EUR\nMMA4Z00-NS,7"),
                HasSubstr("row 4: The price is in EUR"));
}

TEST_F(Prices, EachTableOfASheetHasItsOwnColumns) {
    EXPECT_EQ(pricesOf("Part;Description;Unit price;Total\nqm9700;sw;31250;187500\nPart;Description;Qty;Unit "
                       "price\nMMA4Z00-NS;m;60;1012.5"),
              clean);
}

TEST_F(Prices, ColumnsThatChangeThePriceAreHeededOrNamed) {
    EXPECT_EQ(pricesOf("Artikel;Preis;PE\nqm9700;31250,00;1\nMMA4Z00-NS;101250,00;100"), clean);
    for (const char* list :
         {"Part Number,List Price,Discount,Reseller Price\nqm9700,4,25,3", "Artikel;Listenpreis;EK\nqm9700;4;3"}) {
        EXPECT_THAT(errorsOf(list), HasSubstr("several columns that could be the price")) << list;
    }
    EXPECT_THAT(pricesOf("part;price\nqm9700;1.100", {.mark = DecimalMark::Point}),
                ElementsAre(Pair("MQM9700-NS2F", 1.1)));
}

TEST_F(Prices, AServiceThatNamesItsHardwareKeepsItsOwnPrice) {
    Design design = *withPrices(plan.design(), plan, *match("part,price\nqm9700,30000"), {});
    design.quote.extraLines = {{"Support", 6, Money::fromUnits(1500), "MQM9700-NS2F"}};
    EXPECT_EQ(planOf(design).bom.lines.back().total(), Money::fromUnits(9000));
}

TEST_F(Prices, ColumnsThatAreNotPlainCanBeMapped) {
    const std::string list = "Nummer;List price;Your price;Price per 100\nqm9700;40.000;31.250;1\n";
    EXPECT_THAT(errorsOf(list), HasSubstr("Choose the two columns. Row 1 has A \"Nummer\""));
    EXPECT_THAT(match(list, {"nummer"}).error().render(), HasSubstr("several columns that could be the price"));
    EXPECT_THAT(pricesOf(list, {"A", "your price", DecimalMark::Comma}), ElementsAre(Pair("MQM9700-NS2F", 31250)));
    EXPECT_EQ(pricesOf("qm9700,31250\nMMA4Z00-NS,1012.5\n", {"A", "B"}), clean);
}

TEST_F(Prices, ThePreviewTellsMatchedUnmatchedAndPlaceholders) {
    const PriceList list = *match("part,price\nqm9700,1\nMFP7E10-N050,2\nWIDGET,3\nMMA4Z00-NS,on request\n");
    EXPECT_EQ(list.count(State::OnBom), 1);
    EXPECT_EQ(list.count(State::InCatalog), 1);
    EXPECT_EQ(list.count(State::Unmatched), 1);
    EXPECT_THAT(list.stillPlaceholders,
                AllOf(testing::Contains("MMA4Z00-NS"), testing::SizeIs(plan.bom.lines.size() - 1)));
}

TEST_F(Prices, AListInAnotherCurrencyTakesTheQuoteWithIt) {
    const PriceList list = *match("part;price (EUR)\nqm9700;100\n");
    const Design design = *withPrices(plan.design(), plan, list, 0.9);
    EXPECT_EQ(design.quote.currency, "EUR");
    EXPECT_EQ(design.prices.at("MQM9700-NS2F"), Money::fromUnits(100));
    const Plan euros = planOf(design);
    EXPECT_EQ(withPrices(design, euros, *match("part,price\nqm9700,$100"), {})->prices.at("MQM9700-NS2F"),
              Money::fromUnits(90));
    const PriceList pounds = *match("part,price\nMMA4Z00-NS,£100");
    EXPECT_FALSE(withPrices(design, euros, pounds, {}));
    EXPECT_EQ(withPrices(design, euros, pounds, 0.45)->prices.at("MQM9700-NS2F"), Money::fromUnits(50));
}

TEST_F(Prices, AListInAnotherCurrencyNeedsARate) {
    const PriceList list = *match("part;Price (JPY)\nqm9700;5000000\n");
    EXPECT_FALSE(withPrices(plan.design(), plan, list, {}));
    EXPECT_FALSE(withPrices(plan.design(), plan, list, 0));
    EXPECT_TRUE(withPrices(plan.design(), plan, list, 150));
}

TEST_F(Prices, YuanAreToldFromYenOrAskedAbout) {
    for (const auto& [list, currency] :
         std::map<std::string, std::string>{{"part,price\nqm9700,RMB 5", "CNY"},
                                            {"part,price\nqm9700,¥5元", "CNY"},
                                            {"型号,单价（元）\nqm9700,5", "CNY"},
                                            {"型号,单价\nqm9700,￥5", "CNY"},
                                            {"型号,单价(美元)\nqm9700,5", "USD"},
                                            {"Prices in CNY\npart,price\nqm9700,¥5", "CNY"},
                                            {"Prices in CAD\npart,price\nqm9700,$5", "CAD"},
                                            {"型番,単価\nqm9700,¥5", "JPY"},
                                            {"part,price\nqm9700,5円", "JPY"}}) {
        EXPECT_EQ(match(list)->currency, currency) << list;
        EXPECT_THAT(pricesOf(list), ElementsAre(Pair("MQM9700-NS2F", 5))) << list;
    }
    const std::string bare = "part,price\nqm9700,¥5";
    EXPECT_FALSE(withPrices(plan.design(), plan, *match(bare), 7));
    EXPECT_EQ(withPrices(plan.design(), plan, *match(bare, {.currency = "CNY"}), 7)->quote.currency, "CNY");
}

TEST_F(Prices, TheLimitFollowsTheCurrency) {
    EXPECT_EQ(match("part,price\nqm9700,200000000")->count(State::Refused), 1);
    const PriceList won = *match("part,price\nqm9700,₩200000000");
    EXPECT_FALSE(withPrices(plan.design(), plan, won, 1.5));
    const Plan inWon = planOf(*withPrices(plan.design(), plan, won, 1450));
    EXPECT_EQ(inWon.bom.find(FabricId(0), "MQM9700-NS2F")->unitPrice, Money::fromUnits(200'000'000));
}

TEST_F(Prices, AListThatGivesNoPriceIsRefused) {
    for (const char* list : {"part,price\n", "part,price\nWIDGET,5", "part,price\nqm9700,on request"}) {
        EXPECT_FALSE(withPrices(plan.design(), plan, *match(list), {})) << list;
    }
}

TEST_F(Prices, DistributorsHeadingsAreKnown) {
    for (const std::string headings :
         {"Vendor Part Number,Customer Price", "Manufacturer Part#,Contract Price", "Mfg. P/N,Reseller Cost",
          "Supplier SKU,Your Net Price (USD)", "VPN,Dealer price each", "Hersteller-Art.-Nr.,Händlerpreis",
          "产品型号,含税单价", "Part No.,MSRP", "Item ID,Cost per unit"}) {
        EXPECT_THAT(pricesOf(headings + "\nqm9700,5"), ElementsAre(Pair("MQM9700-NS2F", 5))) << headings;
    }
    for (const std::string heading : {"Price in thousands", "Price per 100", "Extended price", "单价(万元)"}) {
        EXPECT_FALSE(match("part," + heading + "\nqm9700,5")) << heading;
    }
}

TEST_F(Prices, AListPriceIsNotTakenOverWhatTheBuyerPays) {
    for (const std::string headings :
         {"MSRP,Reseller Cost", "Unit price,Net price", "List price,Gold tier", "Price,Your cost", "目录价,折后价"}) {
        EXPECT_FALSE(match("part," + headings + "\nqm9700,21000,15000")) << headings;
    }
    EXPECT_THAT(pricesOf("part,MSRP,Available\nqm9700,21000,12"), ElementsAre(Pair("MQM9700-NS2F", 21000)));
}

TEST_F(Prices, ADiscountComesOffOnce) {
    for (const char* list :
         {"part;price;discount\nqm9700;20000;25%", "part;MSRP;Disc. %\nqm9700;20000;25",
          "Artikel;Listenpreis;Rabatt\nqm9700;20000;-25,0 %", "part;price;discount\nqm9700;15000;0",
          "part;list_price;discount_percent;unit_price\nqm9700;20000;25;15000",
          "part;price;discount\nqm9700;２００００．００;２５％", "part;price;Discount group\nqm9700;15000;25"}) {
        EXPECT_THAT(pricesOf(list), ElementsAre(Pair("MQM9700-NS2F", 15000))) << list;
    }
    const std::string both = "part;List price;Discount;Net price\nqm9700;20000;25%;15000";
    for (const char* column : {"B", "D"}) {
        EXPECT_THAT(pricesOf(both, {.priceColumn = column}), ElementsAre(Pair("MQM9700-NS2F", 15000))) << column;
    }
}

TEST_F(Prices, ADiscountInDoubtIsAskedAbout) {
    for (const char* list : {"part;price;discount\nqm9700;20000;25", "part;Your price;discount\nqm9700;20000;25%",
                             "part;MSRP;Unit price;discount\nqm9700;21000;20000;25%"}) {
        EXPECT_EQ(match(list)->count(State::Refused), 1) << list;
        EXPECT_THAT(pricesOf(list, {.discounts = ListDiscounts::Apply}), ElementsAre(Pair("MQM9700-NS2F", 15000)));
        EXPECT_THAT(pricesOf(list, {.discounts = ListDiscounts::Ignore}), ElementsAre(Pair("MQM9700-NS2F", 20000)));
    }
    for (const std::string discount : {"0.25", "$25", "125%", "10+5"}) {
        const std::string list = "part;price;discount\nqm9700;20000;" + discount;
        EXPECT_EQ(match(list, {.discounts = ListDiscounts::Apply})->count(State::Refused), 1) << discount;
    }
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
    EXPECT_EQ(pricesOf(book), clean);
    EXPECT_EQ(match(book)->currency, "EUR");
    EXPECT_THAT(errorsOf(book),
                AllOf(HasSubstr("row 7: \"date 46000\" is not a price"), HasSubstr("row 8: The formula")));
    EXPECT_THAT(errorsOf(book.substr(0, book.size() / 2)), HasSubstr("damaged"));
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

TEST_F(Prices, AWorkbookThatUnpacksPastTheLimitIsRefused) {
    auto parts = workbookParts;
    parts["xl/media/padding"].assign(200'000'001, ' ');
    EXPECT_THAT(errorsOf(zipOf(parts)), HasSubstr("limit of 200 MB"));
}

} // namespace
} // namespace fp::test
