#include "core/exchange/price_columns.h"

#include "core/support/currency.h"
#include "core/support/text.h"

#include <algorithm>

namespace fp {
namespace {

constexpr std::size_t rowsSearched = 100;
constexpr std::size_t longestHeading = 80;

constexpr auto partHeadings = std::to_array<std::string_view>({"part",
                                                               "partnumber",
                                                               "partno",
                                                               "partnr",
                                                               "partid",
                                                               "partcode",
                                                               "pn",
                                                               "mpn",
                                                               "opn",
                                                               "sku",
                                                               "ordercode",
                                                               "ordernumber",
                                                               "manufacturerpartnumber",
                                                               "mfrpartnumber",
                                                               "mfrpartno",
                                                               "mfrpart",
                                                               "mfgpartnumber",
                                                               "vendorpartnumber",
                                                               "item",
                                                               "itemnumber",
                                                               "itemno",
                                                               "itemcode",
                                                               "product",
                                                               "productcode",
                                                               "productnumber",
                                                               "model",
                                                               "article",
                                                               "articlenumber",
                                                               "code",
                                                               "id",
                                                               "artikel",
                                                               "artikelnummer",
                                                               "artikelnr",
                                                               "artnr",
                                                               "teil",
                                                               "teilenummer",
                                                               "teilenr",
                                                               "bestellnummer",
                                                               "bestellnr",
                                                               "herstellernummer",
                                                               "herstellernr",
                                                               "herstellerartikelnummer",
                                                               "herstellerteilenummer",
                                                               "référence",
                                                               "reference",
                                                               "réf",
                                                               "ref",
                                                               "referencia",
                                                               "código",
                                                               "codice"});

/// The first is the one that settles the matter where there are several.
constexpr auto priceHeadings = std::to_array<std::string_view>(
    {"unitprice",  "price",          "priceeach",   "priceperunit",   "priceunit",     "each",
     "unitcost",   "cost",           "costeach",    "yourprice",      "listprice",     "msrp",
     "preis",      "einzelpreis",    "stückpreis",  "stueckpreis",    "preisprostück", "preisjestück",
     "preisstück", "nettopreis",     "listenpreis", "epreis",         "prix",          "prixunitaire",
     "precio",     "preciounitario", "prezzo",      "prezzounitario", "prijs"});

constexpr auto currencyHeadings = std::to_array<std::string_view>(
    {"currency", "currencycode", "curr", "ccy", "währung", "waehrung", "whg", "wkz", "devise", "moneda", "valuta"});

constexpr auto perHeadings =
    std::to_array<std::string_view>({"pe", "preiseinheit", "per", "priceper", "pricequantity", "priceqty"});

/// These are looked for within a heading.
constexpr auto priceWords = std::to_array<std::string_view>({"price", "preis", "prix", "precio", "prezzo"});
constexpr auto otherThanUnitPrice =
    std::to_array<std::string_view>({"total", "gesamt", "summe", "ext", "basis", "date", "datum", "valid", "einheit",
                                     "per", "group", "gruppe", "qty", "quantity"});
constexpr auto discountWords = std::to_array<std::string_view>({"discount", "rabatt", "remise", "descuento", "sconto"});
constexpr auto numberWords =
    std::to_array<std::string_view>({"qty", "quantity", "menge", "anzahl", "total", "gesamt", "summe", "amount",
                                     "stock", "bestand", "spares", "length", "lead", "moq", "weight"});

/// Words of a heading that do not change what a price is for. "Per 100" or "in thousands" would, so they stay.
constexpr auto idleWords =
    std::to_array<std::string_view>({"in", "net", "netto", "excl", "ex", "vat", "ohne", "zzgl", "mwst", "ht"});

std::string headingOf(std::string_view text) {
    if (text.size() > longestHeading) {
        return {};
    }
    std::string spaced = splitCurrency(text).digits;
    for (const auto& [from, to] : {std::pair("Ü", "ü"), std::pair("Ä", "ä"), std::pair("É", "é"), std::pair("Ó", "ó"),
                                   std::pair("\u00a0", " "), std::pair("\ufeff", ""), std::pair("\u200b", "")}) {
        spaced = replaced(std::move(spaced), from, to);
    }
    std::string heading;
    for (std::size_t at = 0; at < spaced.size();) {
        const std::size_t end = std::min(spaced.find_first_of(" \t\n_-./#:,()[]*", at), spaced.size());
        const std::string word = folded(spaced.substr(at, end - at));
        heading += std::ranges::count(idleWords, word) > 0 ? "" : word;
        at = end + 1;
    }
    return heading;
}

bool hasWord(const std::string& heading, std::span<const std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return heading.find(word) != std::string::npos; });
}

/// Also one that is not among the usual headings, such as "Reseller price".
bool couldHeadPrices(std::string_view text) {
    const std::string heading = headingOf(text);
    return std::ranges::count(priceHeadings, heading) > 0 || heading == "ek" || heading == "vk" || heading == "hek" ||
           sameKeyword(text, "net") || sameKeyword(text, "netto") ||
           (hasWord(heading, priceWords) && !hasWord(heading, otherThanUnitPrice));
}

bool isLetters(const std::string& named) {
    return named.size() <= 2 && named.find_first_of("0123456789") == std::string::npos && columnOfLetters(named);
}

/// The cells of a row that could head a column: by the name that the user gave, or else by the usual ones.
std::vector<SheetCell> headed(const SheetRow& row, const std::string& named, std::span<const std::string_view> usual) {
    std::vector<SheetCell> cells;
    std::ranges::copy_if(row.cells, std::back_inserter(cells), [&](const SheetCell& cell) {
        return named.empty() ? std::ranges::count(usual, headingOf(cell.text)) > 0 : sameKeyword(cell.text, named);
    });
    if (cells.empty() && isLetters(named)) {
        cells.push_back({*columnOfLetters(named), row.at(*columnOfLetters(named)).text});
    }
    return cells;
}

Count fullestOf(const std::vector<SheetCell>& candidates, std::span<const SheetRow> rows, const KnownParts& known) {
    return std::ranges::max(candidates, {},
                            [&](const SheetCell& heading) {
                                return candidates.size() == 1
                                           ? 0
                                           : std::ranges::count_if(rows, [&](const SheetRow& row) {
                                                 return known.find(codeIn(row.at(heading.column))) != nullptr;
                                             });
                            })
        .column;
}

Result<PriceTable> tableUnder(const SheetRow& header, std::span<const SheetRow> rows, const PriceListOptions& options,
                              const KnownParts& known) {
    std::vector<SheetCell> prices = headed(header, options.priceColumn, priceHeadings);
    if (const auto settles = [](const SheetCell& cell) { return headingOf(cell.text) == priceHeadings.front(); };
        std::ranges::any_of(prices, settles)) {
        std::erase_if(prices, std::not_fn(settles));
    } else if (options.priceColumn.empty()) {
        prices = header.cells;
        std::erase_if(prices, [](const SheetCell& cell) { return !couldHeadPrices(cell.text); });
    }
    if (prices.size() > 1) {
        return Message::tr("Row %1 has several columns that could be the price: %2 and %3. Choose the price column.")
            .with(header.number, inQuotes(prices[0].text), inQuotes(prices[1].text));
    }
    PriceTable table{&header, rows, fullestOf(headed(header, options.partColumn, partHeadings), rows, known),
                     prices.front().column};
    for (const auto& [column, headings] :
         {std::pair(&table.currency, std::span<const std::string_view>(currencyHeadings)),
          std::pair(&table.per, std::span<const std::string_view>(perHeadings))}) {
        if (const auto found = headed(header, {}, headings); !found.empty()) {
            *column = found.front().column;
        }
    }
    for (const SheetCell& cell : header.cells) {
        if (cell.column != table.price &&
            (couldHeadPrices(cell.text) || hasWord(headingOf(cell.text), discountWords))) {
            table.unused.push_back(cell.text);
        }
    }
    return table;
}

} // namespace

bool headsNumbers(std::string_view heading) {
    const std::string plain = headingOf(heading);
    return couldHeadPrices(heading) || hasWord(plain, numberWords) || hasWord(plain, discountWords) ||
           std::ranges::count(perHeadings, plain) > 0;
}

bool isPriceHeader(const SheetRow& row, const PriceListOptions& options) {
    const auto prices = headed(row, options.priceColumn, priceHeadings);
    const auto parts = prices.empty() ? prices : headed(row, options.partColumn, partHeadings);
    // Named by their letters, the columns may start with data straight away.
    const auto isHeading = [](const SheetCell& cell) {
        return !cell.text.empty() && !cell.number && !parseDecimal(splitCurrency(cell.text).digits, DecimalMark::Point);
    };
    return std::ranges::any_of(parts, isHeading) && std::ranges::any_of(prices, isHeading);
}

Result<std::vector<PriceTable>> findPriceTables(const Sheet& sheet, const PriceListOptions& options,
                                                const KnownParts& known) {
    const auto top = std::span(sheet.rows).first(std::min(sheet.rows.size(), rowsSearched));
    const bool byLetters = isLetters(options.partColumn) && isLetters(options.priceColumn);
    const auto header = std::ranges::find_if(top, [&](const SheetRow& row) {
        return isPriceHeader(row, options) ||
               (byLetters && known.find(codeIn(row.at(*columnOfLetters(options.partColumn)))) != nullptr);
    });
    if (byLetters &&
        (header == top.end() || known.find(codeIn(header->at(*columnOfLetters(options.partColumn)))) != nullptr)) {
        return std::vector{PriceTable{nullptr, sheet.rows, *columnOfLetters(options.partColumn),
                                      *columnOfLetters(options.priceColumn)}};
    }
    std::vector<PriceTable> tables;
    const std::span all(sheet.rows);
    // Under a column named by its letter any two words would pass for a header, so later ones are not looked for.
    const auto startsTable = [&](const SheetRow& row) {
        return !isLetters(options.priceColumn) && row.cells.size() > 1 &&
               std::ranges::none_of(row.cells, &SheetCell::number) && isPriceHeader(row, options);
    };
    for (auto at = header == top.end() ? all.end() : all.begin() + (header - top.begin()); at != all.end();) {
        const auto end = std::find_if(at + 1, all.end(), startsTable);
        auto table = tableUnder(*at, {at + 1, end}, options, known);
        if (!table) {
            return table.error();
        }
        tables.push_back(std::move(*table));
        at = end;
    }
    return tables;
}

const SheetRow& likelyHeader(const Sheet& sheet) {
    return *std::ranges::max_element(std::span(sheet.rows).first(std::min(sheet.rows.size(), rowsSearched)), {},
                                     [](const SheetRow& row) { return row.cells.size(); });
}

} // namespace fp
