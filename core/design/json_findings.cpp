#include "core/design/json_findings.h"

#include "core/support/text.h"

#include <nlohmann/json.hpp>

#include <set>

namespace fp {

Finding errorAtValue(const JsonDocument& document, const Json& value, FindingCode code, Message message,
                     std::optional<FieldRef> field) {
    return {.code = code, .field = field, .message = std::move(message), .line = document.lineOf(value)};
}

std::string quotedValue(const JsonDocument& document, const Json& value) {
    if (value.is_primitive()) {
        return inQuotes(document.textOf(value));
    }
    return value.is_array() ? "[…]" : "{…}";
}

std::optional<Finding> findRepeatedKey(const JsonDocument& document, const Json& object) {
    std::set<std::string> seen;
    for (const auto& [key, value] : object.items()) {
        if (!seen.insert(normalizedKey(key)).second) {
            return errorAtValue(document, value, FindingCode::RepeatedKey,
                                Message::tr("The key %1 appears twice. Remove one of them.").with(inQuotes(key)));
        }
    }
    return std::nullopt;
}

} // namespace fp
