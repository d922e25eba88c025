#pragma once

#include "core/support/message.h"

#include <span>
#include <string>
#include <vector>

namespace fp {

/// Describes one of the values that a setting or a column can take.
struct Choice {
    std::string id; ///< Files and flags name the choice by this id.
    Message label;
    Message help;
};

/// Returns an enum's choices, in the order of its values. Each enum that users see specializes this template.
template <class Enum>
std::span<const Choice> choices();

template <class Enum>
const Choice& choiceOf(Enum value) {
    return choices<Enum>()[static_cast<std::size_t>(value)];
}
template <class Enum>
const std::string& idOf(Enum value) {
    return choiceOf(value).id;
}
template <class Enum>
const Message& labelOf(Enum value) {
    return choiceOf(value).label;
}

/// Returns the `id` of every item.
template <class Items>
std::vector<std::string> idsOf(const Items& items) {
    std::vector<std::string> ids;
    ids.reserve(items.size());
    for (const auto& item : items) {
        ids.emplace_back(item.id);
    }
    return ids;
}

} // namespace fp
