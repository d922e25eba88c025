#pragma once

#include "core/support/choice.h"
#include "core/support/text.h"

#include <optional>

namespace fp {

/// Returns the item whose `id` is `typed`, or null. If none matches exactly, ids are compared by `normalizedKey`.
template <class Items>
auto findById(const Items& items, std::string_view typed) -> decltype(&*items.begin()) {
    for (const auto& item : items) {
        if (item.id == typed) {
            return &item;
        }
    }
    const std::string wanted = normalizedKey(typed);
    for (const auto& item : items) {
        if (normalizedKey(item.id) == wanted) {
            return &item;
        }
    }
    return nullptr;
}

/// Returns the value whose choice has this id, by the rules of `findById`.
template <class Enum>
std::optional<Enum> enumFromId(std::string_view typed) {
    const std::span<const Choice> all = choices<Enum>();
    const Choice* found = findById(all, typed);
    if (found == nullptr) {
        return std::nullopt;
    }
    return static_cast<Enum>(found - all.data());
}

} // namespace fp
