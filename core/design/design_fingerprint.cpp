// Saved files hold this fingerprint, so the bytes that are hashed must never change. They are the file on one line,
// with numbers as they were written and no white space except one space after each key's colon.

#include "core/design/design_json.h"
#include "core/support/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace fp {
namespace {

/// Computes the 64-bit FNV-1a hash of a document.
class DocumentHash {
public:
    explicit DocumentHash(const JsonDocument& document) : document_(document) { addValue(document.root()); }

    std::uint64_t value() const { return hash_; }

private:
    void addBytes(std::string_view bytes) {
        constexpr std::uint64_t prime = 0x100000001B3;
        for (const char byte : bytes) {
            hash_ = (hash_ ^ static_cast<unsigned char>(byte)) * prime;
        }
    }

    void addValue(const Json& json) {
        if (json.is_object()) {
            addObject(json);
        } else if (json.is_array()) {
            addArray(json);
        } else if (json.is_number()) {
            addBytes(document_.textOf(json));
        } else {
            addBytes(compactJson(json));
        }
    }

    void addObject(const Json& object) {
        const bool isRoot = &object == &document_.root();
        addBytes("{");
        std::string_view separator;
        for (const auto& [key, member] : object.items()) {
            if (isRoot && sameKeyword(key, "last_bom")) {
                continue;
            }
            addBytes(separator);
            addBytes(compactJson(key));
            addBytes(": ");
            addValue(member);
            separator = ",";
        }
        addBytes("}");
    }

    void addArray(const Json& array) {
        addBytes("[");
        std::string_view separator;
        for (const Json& item : array) {
            addBytes(separator);
            addValue(item);
            separator = ",";
        }
        addBytes("]");
    }

    const JsonDocument& document_;
    std::uint64_t hash_ = 0xCBF29CE484222325;
};

} // namespace

std::string fingerprintOf(const JsonDocument& document) {
    return fmt::format("{:016x}", DocumentHash(document).value());
}

} // namespace fp
