#include "core/pricing/price_list.h"

#include "core/design/field.h"
#include "core/editing/dependent_edits.h"
#include "core/pricing/price_rows.h"
#include "core/support/currency.h"
#include "core/support/limits.h"

#include <algorithm>
#include <set>

namespace fp {
namespace {

using State = PriceRow::State;

Message overLimit(const PriceRow& row, Money limit) {
    return Message::tr("The price %1 is over the limit of %2.").with(inQuotes(row.text), limit.units());
}

/// Puts the design into the currency of a list that changes it.
Result<Design> inCurrencyOfList(Design design, const Plan& plan, const PriceList& list, std::optional<double> rate) {
    if (currencyInDoubt(plan, list)) {
        return Message::tr("The list's prices are in ¥, which could be yuan (CNY) or yen (JPY). Choose its currency.");
    }
    const std::string& base = plan.catalog().defaults().currency;
    if (!rate) {
        return Message::tr("The list is in %1 and the quote in %2. Give the exchange rate: what 1 %3 costs in %1.")
            .with(list.currency, plan.currency(), base);
    }
    const Range range = infoOf(Field::ExchangeRate).range;
    if (std::isnan(*rate) || *rate < range.least || *rate > range.most) {
        return Message::tr("Enter the exchange rate, a number from %1 to %2.").with(range.least, range.most);
    }
    for (const PriceRow& row : list.rows) {
        if (row.isTaken() && row.price > limits::unitPriceAt(*rate)) {
            return Message::plain("%1: %2").with(row.place(), overLimit(row, limits::unitPriceAt(*rate)));
        }
    }
    return inCurrency(std::move(design), list.currency, rate);
}

class Matcher {
public:
    Matcher(const Plan& plan, const PriceListOptions& options)
        : plan_(plan), options_(options), known_(KnownParts::ofAllOptions(plan)) {}

    Result<PriceList> run(std::span<const Sheet> sheets) {
        list_.currency = options_.currency;
        bool found = false;
        for (const Sheet& sheet : sheets) {
            const auto tables = findPriceTables(sheet, options_, known_);
            if (!tables) {
                return tables.error();
            }
            for (const PriceTable& table : *tables) {
                list_.partColumn = found ? list_.partColumn : table.part;
                list_.priceColumn = std::exchange(found, true) ? list_.priceColumn : table.price;
                const SheetRow* first = tables->front().header;
                readTable(table,
                          {table,
                           sheet.delimiter,
                           options_,
                           {sheet.rows.data(), first != nullptr ? first : sheet.rows.data()}},
                          sheets.size() > 1 ? sheet.name : "");
                noteUnused(table);
            }
        }
        if (!found) {
            return noColumns(sheets);
        }
        refuseOverLimit();
        refuseContradictions();
        listPlaceholders();
        return std::move(list_);
    }

private:
    static Message noColumns(std::span<const Sheet> sheets) {
        constexpr std::size_t maxNamed = 8;
        const auto filled = std::ranges::find_if(sheets, [](const Sheet& sheet) { return !sheet.rows.empty(); });
        if (filled == sheets.end()) {
            return Message::tr("The list is empty.");
        }
        const SheetRow& row = likelyHeader(*filled);
        std::vector<Message> headings;
        for (const SheetCell& cell : std::span(row.cells).first(std::min(row.cells.size(), maxNamed))) {
            headings.push_back(Message::plain("%1 %2").with(columnLetters(cell.column), inQuotes(cell.text)));
        }
        return Message::tr(
                   "No row heads both a column of parts and one of prices, as \"part\" and \"unit_price\" would. "
                   "Choose the two columns. Row %1 has %2.")
            .with(row.number, headings);
    }

    void noteUnused(const PriceTable& table) {
        if (table.unused.empty() || !list_.notes.empty()) {
            return;
        }
        std::vector<Message> others;
        for (const std::string& heading : table.unused) {
            others.push_back(Message::of(inQuotes(heading)));
        }
        list_.notes.push_back(Message::tr("The prices are those under %1. Not used: %2.")
                                  .with(inQuotes(table.header->at(table.price).text), others));
    }

    void readTable(const PriceTable& table, const PriceReader& reader, const std::string& sheet) {
        for (const SheetRow& source : table.rows) {
            const SheetCell& cell = source.at(table.price);
            PriceRow row{sheet, source.number, codeIn(source.at(table.part)), cell.text};
            if (const KnownParts::Match* match = known_.find(row.code)) {
                row.part = match->id;
                row.onBom = match->onBom;
            }
            // Without a digit it is a heading or a note, or for a part something like "on request".
            if (codeIn(cell).find_first_of("0123456789") == std::string::npos && !cell.text.starts_with('=')) {
                row.state = State::NoPrice;
                row.remark = cell.text.empty() ? Message::tr("It has no price.")
                                               : Message::tr("%1 is not a price.").with(inQuotes(cell.text));
            } else if (const auto price = priceOf(reader.read(source), row.remark)) {
                row.price = *price;
                row.state = row.onBom ? State::OnBom : row.part.empty() ? State::Unmatched : State::InCatalog;
            } else {
                row.state = State::Refused;
                row.remark = price.error();
            }
            if (row.state != State::NoPrice || row.onBom) {
                list_.rows.push_back(std::move(row));
            }
        }
    }

    Result<Money> priceOf(const Result<ListedPrice>& listed, Message& remark) {
        if (!listed) {
            return listed.error();
        }
        for (const std::string& currency : listed->currencies) {
            if (!marksAgree(currency, list_.currency)) {
                return Message::tr("The price is in %1, but the list is in %2.").with(currency, list_.currency);
            }
            list_.currency = currency.size() > list_.currency.size() ? currency : list_.currency;
        }
        remark = listed->remark;
        return listed->price;
    }

    /// The limit of a list that changes the quote's currency depends on the rate, which `withPrices` is given.
    void refuseOverLimit() {
        if (changesCurrency(plan_, list_)) {
            return;
        }
        const bool inQuotesCurrency = markFits(list_.currency, plan_.currency());
        const Money limit = limits::unitPriceAt(inQuotesCurrency ? plan_.design().quote.exchangeRate.value_or(1) : 1);
        for (PriceRow& row : list_.rows) {
            if (row.state >= State::OnBom && row.price > limit) {
                row.state = State::Refused;
                row.remark = overLimit(row, limit);
            }
        }
    }

    void refuseContradictions() {
        std::map<std::string, std::vector<PriceRow*>> byPart;
        for (PriceRow& row : list_.rows) {
            if (row.state >= State::OnBom && !row.code.empty()) {
                byPart[normalizedKey(row.part.empty() ? row.code : row.part)].push_back(&row);
            }
        }
        for (const auto& [part, rows] : byPart) {
            const PriceRow first = *rows.front();
            const auto differing =
                std::ranges::find_if(rows, [&](const PriceRow* row) { return row->price != first.price; });
            for (PriceRow* row : differing == rows.end() ? std::vector<PriceRow*>() : rows) {
                const PriceRow& other = row->price == first.price ? **differing : first;
                row->state = State::Refused;
                row->remark = Message::tr("The part is given twice: %1 here, and %2 in %3.")
                                  .with(inQuotes(row->text), inQuotes(other.text), other.place());
            }
        }
        // A part with one row that cannot be read has no price that can be trusted.
        for (const PriceRow& refused : list_.rows) {
            if (const auto same = byPart.find(normalizedKey(refused.part));
                refused.state == State::Refused && same != byPart.end()) {
                for (PriceRow* row : std::exchange(same->second, {})) {
                    row->remark = row->state == State::Refused
                                      ? row->remark
                                      : Message::tr("The part is given again in %1.").with(refused.place());
                    row->state = State::Refused;
                }
            }
        }
    }

    void listPlaceholders() {
        std::set<std::string> seen;
        for (const PriceRow& row : list_.rows) {
            seen.insert(row.state == State::OnBom ? row.part : "");
        }
        for (const Bom* bom : {&plan_.bom, plan_.growth ? &plan_.growth->later : &plan_.bom}) {
            for (const BomLine& line : bom->lines) {
                if (line.placeholder && seen.insert(line.part.id).second) {
                    list_.stillPlaceholders.push_back(line.part.id);
                }
            }
        }
    }

    const Plan& plan_;
    const PriceListOptions& options_;
    KnownParts known_;
    PriceList list_;
};

} // namespace

Message PriceRow::place() const {
    const std::string number = std::to_string(row);
    return sheet.empty() ? Message::tr("row %1").with(number)
                         : Message::tr("row %1 of %2").with(number, inQuotes(sheet));
}

Count PriceList::count(PriceRow::State state) const {
    return std::ranges::count(rows, state, &PriceRow::state);
}

Message PriceList::summary() const {
    Message text = Message::tr("%1 matched on the bill, %2 elsewhere in the catalog, %3 unmatched, %4 refused; %5 "
                               "{5:part|parts} still at a "
                               "placeholder price.")
                       .with(count(State::OnBom), count(State::InCatalog), count(State::Unmatched),
                             count(State::Refused), stillPlaceholders.size());
    for (const Message& note : notes) {
        text = Message::plain("%1 %2").with(text, note);
    }
    return text;
}

Result<std::vector<Sheet>> loadPriceSheets(const std::filesystem::path& path, const PriceListOptions& options) {
    return readSheets(path, [&](const SheetRow& row) { return isPriceHeader(row, options); });
}

Result<PriceList> matchPrices(std::span<const Sheet> sheets, const Plan& plan, const PriceListOptions& options) {
    return Matcher(plan, options).run(sheets);
}

bool changesCurrency(const Plan& plan, const PriceList& list) {
    return !markFits(list.currency, plan.currency()) && codeOfMark(list.currency) != plan.catalog().defaults().currency;
}

bool currencyInDoubt(const Plan& plan, const PriceList& list) {
    return list.currency == "¥" && changesCurrency(plan, list);
}

Result<Design> withPrices(Design design, const Plan& plan, const PriceList& list, std::optional<double> rate) {
    const KnownParts known = KnownParts::ofAllOptions(plan);
    std::map<std::string, Money> listed;
    for (const PriceRow& row : list.rows) {
        if (row.isTaken()) {
            listed[row.part] = row.price;
        }
    }
    if (listed.empty()) {
        return Message::tr("The list gives no price for any known part. Check its columns of parts and of prices.");
    }
    std::erase_if(design.prices, [&](const auto& entry) {
        const KnownParts::Match* match = known.find(entry.first);
        return match != nullptr && listed.contains(match->id);
    });
    const std::string code = codeOfMark(list.currency);
    bool convert = false;
    if (changesCurrency(plan, list)) {
        auto moved = inCurrencyOfList(std::move(design), plan, list, rate);
        if (!moved) {
            return moved;
        }
        design = std::move(*moved);
    } else if (!markFits(list.currency, plan.currency())) {
        convert = design.quote.exchangeRate.has_value();
        if (!convert) {
            return Message::tr("The list is in %1 and the quote in %2, and there is no rate between them. Change the "
                               "quote's currency first.")
                .with(code, plan.currency());
        }
    }
    for (const auto& [part, price] : listed) {
        design.prices[part] = convert ? converted(price, design.quote) : price;
    }
    return design;
}

} // namespace fp
