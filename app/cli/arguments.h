#pragma once

#include "core/design/design.h"
#include "core/support/lookup.h"
#include "core/support/result.h"

/// These functions check and convert the arguments that several commands share.
namespace fp::cli {

/// Prefixes an error with the flag whose value caused it.
Message flagError(std::string_view flag, const Message& error);

/// Sets `value` to the choice that `typed` names. If there is no such choice, it returns an error and leaves `value`
/// unchanged.
template <class Enum>
std::optional<Message> readChoice(std::string_view flag, const std::string& typed, Enum& value) {
    const std::optional<Enum> chosen = enumFromId<Enum>(typed);
    if (!chosen) {
        return flagError(flag, notOneOf(typed, idsOf(choices<Enum>())));
    }
    value = *chosen;
    return std::nullopt;
}

/// Returns the first of `errors` that is set.
std::optional<Message> firstError(std::initializer_list<std::optional<Message>> errors);

/// Returns the fabric that --fabric names. Without a name it returns an invalid id, which stands for all fabrics.
Result<FabricId> fabricNamed(const Design& design, const std::optional<std::string>& name);

/// Returns the fabric that --fabric names. Without a name it returns the design's main fabric.
Result<FabricId> namedOrMainFabric(const Design& design, const std::optional<std::string>& name);

/// Returns an error if `output` is the same file as one of `inputs`. Empty paths are ignored.
std::optional<Message> overwriteError(const std::vector<std::string>& inputs, const std::string& output);

} // namespace fp::cli
