#pragma once

#include "core/io/json.h"
#include "core/support/choice.h"

#include <fmt/format.h>

#include <optional>

/// These helpers let the JSON writers build objects and lists from plain values.
namespace fp::writing {

inline JsonNode json(JsonNode node) {
    return node;
}
inline JsonNode json(bool value) {
    return JsonNode::flag(value);
}
inline JsonNode json(Count value) {
    return JsonNode::number(value);
}
/// Writes nine significant digits, because the last digits of a sum depend on the number of threads.
inline JsonNode json(double value) {
    return {.type = JsonNode::Type::Number, .text = fmt::format("{:.9g}", value)};
}
inline JsonNode json(const std::string& text) {
    return JsonNode::string(text);
}
inline JsonNode json(Money money) {
    return JsonNode::number(money.units());
}
inline JsonNode json(Bandwidth rate) {
    return JsonNode::number(rate.steps());
}
template <class Enum>
    requires std::is_enum_v<Enum>
JsonNode json(Enum value) {
    return JsonNode::string(idOf(value));
}
template <class Value>
JsonNode json(const std::optional<Value>& value) {
    return value ? json(*value) : JsonNode();
}

struct Member {
    template <class Value>
    Member(std::string_view name, const Value& value) : key(name), node(json(value)) {}

    std::string_view key;
    JsonNode node;
};

inline JsonNode object(std::initializer_list<Member> members) {
    JsonNode node = JsonNode::object();
    for (const Member& member : members) {
        node.set(member.key, member.node);
    }
    return node;
}

template <class Items, class Convert>
JsonNode list(const Items& items, const Convert& convert) {
    JsonNode node = JsonNode::list();
    for (const auto& item : items) {
        node.children.push_back(json(convert(item)));
    }
    return node;
}

/// Builds an object that has one member for each enum value in `keys`, named by its id.
template <class Keys, class Convert>
JsonNode byChoice(const Keys& keys, const Convert& convert) {
    JsonNode node = JsonNode::object();
    for (const auto key : keys) {
        node.set(idOf(key), json(convert(key)));
    }
    return node;
}

} // namespace fp::writing
