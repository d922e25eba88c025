#pragma once

#include "core/support/lookup.h"
#include "core/support/numbers.h"

#include <functional>
#include <optional>
#include <vector>

namespace fp {

struct Attribute;
using Attributes = std::vector<Attribute>;

/// A list of records of one kind, such as a switch's sets of ports.
struct Rows {
    std::function<Count()> size;
    std::function<Attributes(Count)> at;
    std::function<void()> add;
    std::function<void(Count)> remove;
};

/// One member of a record, bound to it and exchanged as text. A record lists its attributes once, in `attributesOf`;
/// reading, writing, comparing and the window's editors all work from that list.
struct Attribute {
    enum class Type : std::uint8_t { Text, Number, Flag, Words, Numbers, Rows };

    std::string_view key;
    Message label;
    Type type = Type::Text;
    /// Numbers have a decimal point, and the items of a list are parted by "; ".
    std::function<std::string()> get;
    /// Refuses what is unreadable or out of range, and then changes nothing.
    std::function<Status(std::string_view, DecimalMark)> set;
    std::span<const Choice> choices;
    Rows rows;
};

/// Why a file could not hold this text, if it could not.
std::optional<Message> problemWithText(std::string_view text, Count maxBytes);
std::vector<std::string> wordsOf(std::string_view list);

/// "Price: 10 → 12" for each attribute that differs between two records of one kind.
std::vector<Message> differences(const Attributes& before, const Attributes& after);
/// The first attribute whose present value it would itself refuse.
std::optional<Message> firstProblem(const Attributes& attributes);

namespace attribute {

struct Bounds {
    double least = 0;
    double most = 0;
};

enum class Presence : std::uint8_t { Optional, Required };

Attribute text(std::string_view key, Message label, std::string& value, Presence presence = Presence::Optional);
Attribute flag(std::string_view key, Message label, bool& value);
Attribute whole(std::string_view key, Message label, Count& value, Bounds bounds);
Attribute decimal(std::string_view key, Message label, std::function<double()> get, std::function<void(double)> set,
                  Bounds bounds);
Attribute words(std::string_view key, Message label, std::vector<std::string>& values,
                Presence presence = Presence::Optional);
Attribute counts(std::string_view key, Message label, std::vector<Count>& values, Bounds bounds);
/// In metres; at least one, in ascending order.
Attribute lengths(std::string_view key, Message label, std::vector<Length>& values);
Attribute inWatts(std::string_view key, Message label, Power& value);

template <class Tag, Count Steps>
Attribute measure(std::string_view key, Message label, Quantity<Tag, Steps>& value, Bounds bounds) {
    return decimal(
        key, std::move(label), [&value] { return value.units(); },
        [&value](double units) { value = Quantity<Tag, Steps>::fromUnits(units); }, bounds);
}

template <class Enum>
Attribute choice(std::string_view key, Message label, Enum& value) {
    return {key,
            std::move(label),
            Attribute::Type::Text,
            [&value] { return idOf(value); },
            [&value](std::string_view typed, DecimalMark) -> Status {
                const auto chosen = enumFromId<Enum>(typed);
                if (!chosen) {
                    return notOneOf(typed, idsOf(choices<Enum>()));
                }
                value = *chosen;
                return Done{};
            },
            choices<Enum>()};
}

template <class Record>
Rows rowsOf(std::vector<Record>& records) {
    return {[&records] { return std::ssize(records); },
            [&records](Count index) { return attributesOf(records[index]); }, [&records] { records.emplace_back(); },
            [&records](Count index) { records.erase(records.begin() + index); }};
}

template <class Record>
Attribute rows(std::string_view key, Message label, std::vector<Record>& records) {
    return {.key = key, .label = std::move(label), .type = Attribute::Type::Rows, .rows = rowsOf(records)};
}

} // namespace attribute
} // namespace fp
