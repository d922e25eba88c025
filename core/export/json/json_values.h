#pragma once

#include "core/io/json.h"
#include "core/support/choice.h"

#include <nlohmann/json.hpp>

#include <optional>

/// These helpers convert the program's values to JSON, so that every writer prints them in the same way. Build objects
/// with `object` rather than with nlohmann's braces, which would print an enum as a number and leave a figure
/// unrounded.
namespace fp::writing {

/// Rounds to nine significant digits, because the last digits of a sum depend on the number of threads.
Json json(double value);

inline Json json(Json value) {
    return value;
}
inline Json json(bool value) {
    return value;
}
inline Json json(Count value) {
    return value;
}
inline Json json(const std::string& text) {
    return text;
}
inline Json json(Money money) {
    return jsonNumber(money.units());
}
inline Json json(Bandwidth rate) {
    return rate.steps();
}
template <class Enum>
    requires std::is_enum_v<Enum>
Json json(Enum value) {
    return idOf(value);
}
template <class Value>
Json json(const std::optional<Value>& value) {
    return value ? json(*value) : Json();
}

struct Member {
    template <class Value>
    Member(std::string_view name, const Value& content) : key(name), value(json(content)) {}

    std::string_view key;
    Json value;
};

/// Builds an object with these members, in this order. Their keys must differ.
Json object(std::initializer_list<Member> members);

/// Builds an array from what `convert` returns for each item.
template <class Items, class Convert>
Json list(const Items& items, const Convert& convert) {
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(json(convert(item)));
    }
    return array;
}

/// Builds an object that has one member for each enum value in `keys`, named by its id.
template <class Keys, class Convert>
Json byChoice(const Keys& keys, const Convert& convert) {
    Json result = Json::object();
    for (const auto key : keys) {
        result[idOf(key)] = json(convert(key));
    }
    return result;
}

} // namespace fp::writing
