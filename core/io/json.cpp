#include "core/io/json.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace fp {
namespace {

constexpr int indentWidth = 2;
constexpr int onOneLine = -1;

std::string print(const Json& value, int indent) {
    constexpr bool escapeNonAscii = false;
    return value.dump(indent, ' ', escapeNonAscii, Json::error_handler_t::replace);
}

} // namespace

Json jsonNumber(double value) {
    constexpr double maxExactInteger = 0x1p53;
    if (std::abs(value) <= maxExactInteger && value == std::trunc(value)) {
        return static_cast<std::int64_t>(value);
    }
    return value;
}

void appendMember(Json& object, std::string key, Json value) {
    // The members of an ordered object are a std::vector of pairs.
    object.get_ref<Json::object_t&>().emplace_back(std::move(key), std::move(value));
}

std::string jsonText(const Json& value) {
    return print(value, indentWidth) + '\n';
}

std::string compactJson(const Json& value) {
    return print(value, onOneLine);
}

} // namespace fp
