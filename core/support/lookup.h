#pragma once

#include "core/support/choice.h"
#include "core/support/text.h"

#include <optional>

namespace fp {

/// The item whose `id` is `typed`, however it is spelt, or null.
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

template <class Enum>
std::optional<Enum> enumFromId(std::string_view typed) {
    const std::span<const Choice> all = choices<Enum>();
    const Choice* found = findById(all, typed);
    return found != nullptr ? std::optional(static_cast<Enum>(found - all.data())) : std::nullopt;
}

} // namespace fp
