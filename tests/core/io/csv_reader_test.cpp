#include "core/io/sheet.h"

#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::ElementsAre;

Result<Sheet> readTable(const std::string& text) {
    return readTextTable(text, [](const SheetRow& row) { return row.at(0).text == "part"; });
}

/// Returns each row as its number, followed by each of its fields after a bar.
std::vector<std::string> numberedRows(const std::string& text) {
    const Sheet sheet = *readTable(text);
    std::vector<std::string> rows;
    for (const SheetRow& row : sheet.rows) {
        rows.push_back(std::to_string(row.number));
        for (Count column = 0; column < row.fields; ++column) {
            rows.back() += "|" + row.at(column).text;
        }
    }
    return rows;
}

TEST(CsvReader, NumbersRowsAsASpreadsheetDoes) {
    EXPECT_THAT(numberedRows("\r\npart,note\r\n  \r\n,\r\na,\"two\r\nlines\"\r\nb,"),
                ElementsAre("2|part|note", "5|a|two\nlines", "6|b|"));
}

TEST(CsvReader, KeepsEmptyFieldsBetweenTabs) {
    EXPECT_THAT(numberedRows("part\tx\ty\n\t\t1\n\"a\"\t\t \"b\" \n"), ElementsAre("1|part|x|y", "2|||1", "3|a||b"));
}

TEST(CsvReader, AStrayQuotationMarkStaysWithinItsField) {
    EXPECT_THAT(numberedRows("part,note,price\na,19\" rack,5\nb,\"Twin\" port,6\nc,\"1,\"\"2\"\"\",7\n"),
                ElementsAre("1|part|note|price", "2|a|19\" rack|5", "3|b|Twin port|6", "4|c|1,\"2\"|7"));
}

TEST(CsvReader, AnUnclosedQuotationMarkIsReportedWithItsRow) {
    EXPECT_THAT(readTable("part,price\n\n\"a,5\nb,6\n").error().render(), testing::HasSubstr("row 3"));
}

TEST(CsvReader, PrefersTheDelimiterThatGivesAHeader) {
    EXPECT_EQ(readTable("a, b\nc, d\npart;price\nx;1,50\n")->delimiter, ';');
    EXPECT_EQ(readTable("sep=|\npart;price\n")->delimiter, '|');
}

} // namespace
} // namespace fp::test
