#include "tests/core/pricing/prices_fixture.h"

namespace fp::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Prices, ACurrencyIsKnownByItsName) {
    for (const auto& [note, currency] :
         std::map<std::string, std::string>{{"Prices in euros", "EUR"},
                                            {"All prices in pounds sterling", "GBP"},
                                            {"Prices in pounds", "GBP"},
                                            {"Currency:,Sterling", "GBP"},
                                            {"Price list - Canadian dollars", "CAD"},
                                            {"Prices in U.S. dollars", "USD"},
                                            {"Prices in Canadian dollars (1 USD = 1.35)", "CAD"},
                                            {"Preise in Schweizer Franken", "CHF"},
                                            {"Preise in Euro zzgl. MwSt.", "EUR"},
                                            {"Euro price list", "EUR"},
                                            {"Preise in dänischen Kronen", "DKK"},
                                            {"Prix en dollars canadiens", "CAD"},
                                            {"Precios en libras esterlinas", "GBP"},
                                            {"币种：英镑", "GBP"},
                                            {"价格单位：新加坡元", "SGD"}}) {
        EXPECT_EQ(match(note + "\npart,price\nqm9700,25000")->currency, currency) << note;
    }
    for (const char* list :
         {"All prices in Canadian dollars\npart,price\nqm9700,$25000", "part,Price (Canadian dollars)\nqm9700,25000",
          "part,price\nqm9700,25000 Canadian dollars", "part,price,currency\nqm9700,25000,Canadian Dollar"}) {
        EXPECT_EQ(match(list)->currency, "CAD") << list;
        EXPECT_FALSE(withPrices(plan.design(), plan, *match(list), {})) << list;
    }
}

TEST_F(Prices, ADescriptionOrACompanyIsNoCurrency) {
    for (const std::string note :
         {"Price includes a rail kit that weighs 5 pounds", "Prices per piece; weight in pounds", "Eurocard prices",
          "Quote from Sterling Computers", "Quote from Euro Networks GmbH", "Dollar Tree quote", "Prices in real time",
          "Sterling"}) {
        EXPECT_EQ(match(note + "\npart,price\nqm9700,25000")->currency, "") << note;
    }
    EXPECT_EQ(match("part,vendor,price,weight\nqm9700,Sterling,25000.00,5 pounds")->currency, "");
}

TEST_F(Prices, ANameThatSeveralCurrenciesShareIsAskedAbout) {
    for (const std::string note : {"Prices in pesos", "Preise in Kronen", "Prices in Pakistani rupees"}) {
        const std::string list = note + "\npart,price\nqm9700,$25000";
        EXPECT_FALSE(match(list)) << note;
        EXPECT_TRUE(match(list, {.currency = "CAD"})) << note;
    }
}

TEST_F(Prices, PricesInThousandsAreScaled) {
    for (const auto& [note, currency] : std::map<std::string, std::string>{{"Prices in thousands", ""},
                                                                           {"(in thousands)", ""},
                                                                           {"All prices in thousands of euros", "EUR"},
                                                                           {"Prices in USD thousands", "USD"},
                                                                           {"Prices in $000s", "$"},
                                                                           {"Preise in Tausend Euro", "EUR"},
                                                                           {"Preise in TEUR", "EUR"}}) {
        const std::string list = note + "\npart,price\nqm9700,22.5";
        EXPECT_THAT(pricesOf(list), switchCosts(22500)) << note;
        EXPECT_EQ(match(list)->currency, currency) << note;
        EXPECT_FALSE(match(list)->rows.front().remark.empty()) << note;
    }
    EXPECT_THAT(pricesOf("Prices in millions of yen\npart,price\nqm9700,4.5"), switchCosts(4'500'000));
    for (const std::string note : {"Best prices on thousands of parts", "Prices in thousands of stores",
                                   "Quote for a site in Thousand Oaks", "Prices in USD and quantities in thousands"}) {
        EXPECT_THAT(pricesOf(note + "\npart,price\nqm9700,22.5"), switchCosts(22.5)) << note;
    }
}

TEST_F(Prices, APackPriceIsDivided) {
    for (const std::string heading : {"UOM", "Pack Qty", "Per"}) {
        const std::string start = "Part Number,Price," + heading + "\nqm9700,900,";
        for (const std::string pack :
             {"10-pack", "pack of 10", "PK10", "box/10", "10 pcs", "VPE 10", "10er Pack", "10个/包"}) {
            EXPECT_THAT(pricesOf(start + pack), switchCosts(90)) << start << pack;
            EXPECT_THAT(match(start + pack)->rows.front().remark.render(), HasSubstr("10")) << start << pack;
        }
        EXPECT_THAT(pricesOf(start + "100-pack"), switchCosts(9)) << start;
        for (const std::string single : {"each", "EA", "Stk", "1", "1 pc", "台", ""}) {
            EXPECT_THAT(pricesOf(start + single), switchCosts(900)) << start << single;
        }
    }
    for (const char* list :
         {"part,Price,Pack Qty\nqm9700,900,10", "part,Price,VPE\nqm9700,900,10",
          "part,Unit price,UOM\nqm9700,900,10-pack", "part,Unit price,UOM,Pack Qty\nqm9700,900,box,10",
          "part,Price,UOM,Per\nqm9700,900,10-pack,10"}) {
        EXPECT_THAT(pricesOf(list), switchCosts(90)) << list;
    }
}

TEST_F(Prices, APriceForOnePieceIsNotDividedByThePackSize) {
    for (const char* list : {"part,Price each,Pack Qty\nqm9700,900,10", "Artikel;Preis;PE;VPE\nqm9700;900;1;10",
                             "part,Price,Qty\nqm9700,900,10 pcs", "part,Price,UOM\nqm9700,900,3 years",
                             "part,Price,Packaging\nqm9700,900,box"}) {
        EXPECT_THAT(pricesOf(list), switchCosts(900)) << list;
    }
}

TEST_F(Prices, APriceThatMayBeForAPieceOrAPackIsRejected) {
    for (const char* list :
         {"part,Price,UOM\nqm9700,900,box", "part,Price,UOM\nqm9700,900,10", "part,Price,UOM\nqm9700,30,500.00",
          "part,Unit price,Pack Qty\nqm9700,900,10", "part,Price each,UOM\nqm9700,900,10-pack",
          "part,Price,UOM,Pack Qty\nqm9700,900,EA,10", "part,Price,UOM,Pack Qty\nqm9700,900,10-pack,12",
          "part,Price,UOM,Per\nqm9700,900,10-pack,1"}) {
        EXPECT_THAT(rejectedRows(list), ElementsAre(2)) << list;
    }
    EXPECT_THAT(errorsOf("part,Price,UOM\nqm9700,900,box"),
                AllOf(HasSubstr("\"box\""), HasSubstr("\"UOM\""), HasSubstr("\"Per\"")));
}

} // namespace
} // namespace fp::test
