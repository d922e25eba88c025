#include "core/export/json/json_values.h"

#include <fmt/format.h>

#include <charconv>

namespace fp::writing {

Json json(double value) {
    const std::string digits = fmt::format("{:.9g}", value);
    double rounded = value;
    std::from_chars(digits.data(), digits.data() + digits.size(), rounded);
    return jsonNumber(rounded);
}

Json object(std::initializer_list<Member> members) {
    Json result = Json::object();
    // An object copies all its members whenever it grows.
    result.get_ref<Json::object_t&>().reserve(members.size());
    for (const Member& member : members) {
        appendMember(result, std::string(member.key), member.value);
    }
    return result;
}

} // namespace fp::writing
