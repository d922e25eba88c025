#include "core/support/attributes.h"

#include "core/support/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

using attribute::Bounds;
using Type = Attribute::Type;

constexpr Count longestText = 500;
constexpr Count longestList = 200;

Result<double> within(const Result<double>& value, Bounds bounds) {
    if (value && (*value < bounds.least || *value > bounds.most)) {
        return Message::tr("%1 is not from %2 to %3.").with(*value, bounds.least, bounds.most);
    }
    return value;
}

Result<Count> countWithin(std::string_view typed, DecimalMark mark, Bounds bounds) {
    auto count = parseCount(typed, mark);
    if (const auto checked = count ? within(static_cast<double>(*count), bounds) : Result<double>(0.0); !checked) {
        return checked.error();
    }
    return count;
}

std::string digits(double value) {
    return formatNumber(value, 6, {.thousands = ""});
}

std::vector<std::string> split(std::string_view list, std::string_view separators) {
    std::vector<std::string> items;
    for (std::size_t at = 0; at <= list.size();) {
        const std::size_t end = std::min(list.find_first_of(separators, at), list.size());
        if (const std::string_view item = trimmed(list.substr(at, end - at)); !item.empty()) {
            items.emplace_back(item);
        }
        at = end + 1;
    }
    return items;
}

/// A comma parts numbers only where a space follows it, since it may be a decimal mark.
template <class Value, class Parse>
Result<std::vector<Value>> parseList(std::string_view list, const Parse& parse) {
    std::vector<Value> values;
    for (const std::string& item : split(replaced(std::string(list), ", ", ";"), ";")) {
        const Result<Value> value = parse(item);
        if (!value) {
            return value.error();
        }
        values.push_back(*value);
    }
    if (std::ssize(values) > longestList) {
        return Message::tr("%1 entries are more than the limit of %2.").with(values.size(), longestList);
    }
    return values;
}

template <class Value>
Status store(Value& target, const Result<Value>& parsed) {
    if (!parsed) {
        return parsed.error();
    }
    target = *parsed;
    return Done{};
}

Message missing() {
    return Message::tr("It must not be empty.");
}

std::string shownWhole(const Attribute& attribute) {
    if (attribute.type != Type::Rows) {
        return attribute.get();
    }
    std::vector<std::string> rows;
    for (Count index = 0; index < attribute.rows.size(); ++index) {
        std::vector<std::string> cells;
        std::ranges::transform(attribute.rows.at(index), std::back_inserter(cells), shownWhole);
        rows.push_back(fmt::format("({})", fmt::join(cells, ", ")));
    }
    return fmt::format("{}", fmt::join(rows, " "));
}

} // namespace

std::optional<Message> problemWithText(std::string_view text, Count maxBytes) {
    if (std::ssize(text) > maxBytes) {
        return Message::tr("%1 is longer than the limit of %2 bytes.").with(inQuotes(text), maxBytes);
    }
    // XML, and so a workbook or an SVG file, cannot hold these.
    if (!isUtf8(text) || std::ranges::any_of(text, [](unsigned char letter) { return letter < 0x20; }) ||
        text.find("\xEF\xBF\xBE") != std::string::npos || text.find("\xEF\xBF\xBF") != std::string::npos) {
        return Message::tr("%1 has a line break or a control character. Remove it.").with(inQuotes(text));
    }
    return std::nullopt;
}

std::vector<std::string> wordsOf(std::string_view list) {
    return split(list, ",;");
}

std::vector<Message> differences(const Attributes& before, const Attributes& after) {
    std::vector<Message> changes;
    for (std::size_t index = 0; index < before.size(); ++index) {
        const Attribute& old = before[index];
        const Attribute& now = after[index];
        if (old.type == Type::Rows && old.rows.size() == now.rows.size()) {
            for (Count row = 0; row < old.rows.size(); ++row) {
                for (const Message& change : differences(old.rows.at(row), now.rows.at(row))) {
                    changes.push_back(
                        Message::plain("%1 (%2), %3").with(old.label, shownWhole(old.rows.at(row)[0]), change));
                }
            }
        } else if (shownWhole(old) != shownWhole(now)) {
            changes.push_back(Message::plain("%1: %2 → %3").with(old.label, shownWhole(old), shownWhole(now)));
        }
    }
    return changes;
}

std::optional<Message> firstProblem(const Attributes& attributes) {
    for (const Attribute& each : attributes) {
        for (Count row = 0; each.type == Type::Rows && row < each.rows.size(); ++row) {
            if (const auto problem = firstProblem(each.rows.at(row))) {
                return Message::tr("%1, row %2: %3").with(each.label, row + 1, *problem);
            }
        }
        if (const Status status = each.type == Type::Rows ? Done{} : each.set(each.get(), DecimalMark::Point);
            !status) {
            return Message::plain("%1: %2").with(each.label, status.error());
        }
    }
    return std::nullopt;
}

namespace attribute {

Attribute text(std::string_view key, Message label, std::string& value, Presence presence) {
    return {key, std::move(label), Type::Text, [&value] { return value; },
            [&value, presence](std::string_view typed, DecimalMark) -> Status {
                if (auto problem = problemWithText(trimmed(typed), longestText)) {
                    return *problem;
                }
                if (presence == Presence::Required && trimmed(typed).empty()) {
                    return missing();
                }
                value = trimmed(typed);
                return Done{};
            }};
}

Attribute flag(std::string_view key, Message label, bool& value) {
    return {key, std::move(label), Type::Flag, [&value] { return value ? "true" : "false"; },
            [&value](std::string_view typed, DecimalMark) { return store(value, parseFlag(typed)); }};
}

Attribute whole(std::string_view key, Message label, Count& value, Bounds bounds) {
    return {key, std::move(label), Type::Number, [&value] { return std::to_string(value); },
            [&value, bounds](std::string_view typed, DecimalMark mark) {
                return store(value, countWithin(typed, mark, bounds));
            }};
}

Attribute decimal(std::string_view key, Message label, std::function<double()> get, std::function<void(double)> set,
                  Bounds bounds) {
    return {key, std::move(label), Type::Number, [get = std::move(get)] { return digits(get()); },
            [set = std::move(set), bounds](std::string_view typed, DecimalMark mark) -> Status {
                const auto value = within(parseDecimal(typed, mark), bounds);
                if (!value) {
                    return value.error();
                }
                set(*value);
                return Done{};
            }};
}

Attribute inWatts(std::string_view key, Message label, Power& value) {
    return decimal(
        key, std::move(label), [&value] { return value.units() * 1000; },
        [&value](double number) { value = watts(number); }, {0, 1e6});
}

Attribute words(std::string_view key, Message label, std::vector<std::string>& values, Presence presence) {
    return {key, std::move(label), Type::Words, [&values] { return fmt::format("{}", fmt::join(values, "; ")); },
            [&values, presence](std::string_view typed, DecimalMark) -> Status {
                if (auto problem = problemWithText(typed, longestText * 4)) {
                    return *problem;
                }
                if (presence == Presence::Required && wordsOf(typed).empty()) {
                    return missing();
                }
                values = wordsOf(typed);
                return Done{};
            }};
}

Attribute counts(std::string_view key, Message label, std::vector<Count>& values, Bounds bounds) {
    return {key, std::move(label), Type::Numbers, [&values] { return fmt::format("{}", fmt::join(values, "; ")); },
            [&values, bounds](std::string_view typed, DecimalMark mark) {
                return store(values, parseList<Count>(typed, [&](const std::string& item) {
                                 return countWithin(item, mark, bounds);
                             }));
            }};
}

Attribute lengths(std::string_view key, Message label, std::vector<Length>& values) {
    const auto get = [&values] {
        std::vector<std::string> items;
        std::ranges::transform(values, std::back_inserter(items), [](Length length) { return digits(length.units()); });
        return fmt::format("{}", fmt::join(items, "; "));
    };
    const auto set = [&values](std::string_view typed, DecimalMark mark) -> Status {
        const auto parsed = parseList<Length>(typed, [&](const std::string& item) -> Result<Length> {
            const auto meters = within(parseDecimal(item, mark), {0.1, 100'000});
            return meters ? Result<Length>(Length::fromUnits(*meters)) : meters.error();
        });
        if (parsed && (parsed->empty() || std::ranges::adjacent_find(*parsed, std::greater_equal()) != parsed->end())) {
            return Message::tr("Give at least one length, from the shortest up, as in 1; 2; 3.");
        }
        return store(values, parsed);
    };
    return {key, std::move(label), Type::Numbers, get, set};
}

} // namespace attribute
} // namespace fp
