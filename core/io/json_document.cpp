#include "core/io/json_document.h"

#include "core/io/json_extensions.h"
#include "core/support/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <deque>
#include <sstream>

namespace fp {

/// Receives the events of nlohmann's parser. The library's own builder records no lines, drops repeated keys, and takes
/// quadratic time for an object with many keys.
class JsonDocumentBuilder final : public Json::json_sax_t {
public:
    /// `input` is the buffer from which the parser reads `text`.
    JsonDocumentBuilder(std::string_view text, std::streambuf& input, Count maxNesting)
        : text_(text), input_(input), maxNesting_(maxNesting) {}

    bool null() override { return addScalar(nullptr); }
    bool boolean(bool value) override { return addScalar(value); }
    bool number_integer(number_integer_t value) override { return addScalar(value); }
    bool number_unsigned(number_unsigned_t value) override { return addScalar(value); }
    bool number_float(number_float_t value, const string_t& digits) override {
        // The lexer replaces the file's decimal point with that of the current C locale.
        return addScalar(value, replaced(digits, ",", "."));
    }
    bool string(string_t& value) override { return addScalar(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        key_ = name;
        return true;
    }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) override {
        error_ = {.line = currentLine(), .message = Message::tr("This is not valid JSON: %1.").with(reasonOf(error))};
        return false;
    }

    JsonDocument takeDocument() { return std::move(document_); }
    const JsonError& error() const { return error_; }

private:
    /// Holds a value until its container is complete. Only then does it get the address at which it stays.
    struct Pending {
        std::string key;
        Json value;
        Count line = 0;
        std::string digits;
    };

    struct OpenContainer {
        Pending container;
        Count childCount = 0;
    };

    /// Extracts the reason from text such as "[json.exception.parse_error.101] parse error at ... - reason".
    static std::string reasonOf(const Json::exception& error) {
        constexpr std::size_t maxBytes = 120;
        std::string_view reason = error.what();
        if (const std::size_t dash = reason.find(" - "); dash != std::string_view::npos) {
            reason.remove_prefix(dash + 3);
        } else {
            reason.remove_prefix(reason.find("] ") + 2);
        }
        // The text that was last read may be megabytes long, or end inside a character.
        return std::string(reason.substr(0, std::min(reason.find("; last read"), maxBytes)));
    }

    Count currentLine() {
        // The last character that was read does not count, because it may be the newline that ended a number.
        const std::streamoff bytesRead = input_.pubseekoff(0, std::ios::cur, std::ios::in);
        for (; bytesCounted_ + 1 < bytesRead; ++bytesCounted_) {
            if (text_[bytesCounted_] == '\n') {
                ++line_;
            }
        }
        return line_;
    }

    Pending begin(Json value) {
        return {.key = std::exchange(key_, {}), .value = std::move(value), .line = currentLine()};
    }

    bool addScalar(Json value, std::string digits = {}) {
        Pending scalar = begin(std::move(value));
        scalar.digits = std::move(digits);
        add(std::move(scalar));
        return true;
    }

    void add(Pending complete) {
        if (open_.empty()) {
            document_.root_ = std::make_shared<const Json>(std::move(complete.value));
            record(*document_.root_, complete);
        } else {
            children_.push_back(std::move(complete));
            ++open_.back().childCount;
        }
    }

    void record(const Json& placed, Pending& source) {
        document_.lines_.emplace(&placed, source.line);
        if (placed.is_number_float()) {
            document_.digits_.emplace(&placed, std::move(source.digits));
        }
    }

    bool open(Json container) {
        if (std::ssize(open_) == maxNesting_) {
            error_ = {.line = currentLine(),
                      .message = Message::tr("The brackets are nested more than %1 levels deep, which is the maximum.")
                                     .with(maxNesting_)};
            return false;
        }
        open_.push_back({.container = begin(std::move(container))});
        return true;
    }

    /// Moves the children into their container. Its storage is reserved first, so that their addresses do not change.
    bool close() {
        OpenContainer closed = std::move(open_.back());
        open_.pop_back();
        const auto first = children_.end() - closed.childCount;
        Json& container = closed.container.value;
        if (container.is_object()) {
            auto& members = container.get_ref<Json::object_t&>();
            members.reserve(closed.childCount);
            for (auto child = first; child != children_.end(); ++child) {
                record(members.emplace_back(std::move(child->key), std::move(child->value)).second, *child);
            }
        } else {
            auto& items = container.get_ref<Json::array_t&>();
            items.reserve(closed.childCount);
            for (auto child = first; child != children_.end(); ++child) {
                record(items.emplace_back(std::move(child->value)), *child);
            }
        }
        children_.erase(first, children_.end());
        add(std::move(closed.container));
        return true;
    }

    std::string_view text_;
    std::streambuf& input_;
    Count maxNesting_;
    Count bytesCounted_ = 0;
    Count line_ = 1;
    std::string key_;
    std::vector<OpenContainer> open_;
    /// Holds the children of all open containers. Those of the innermost container come last.
    std::deque<Pending> children_;
    JsonDocument document_;
    JsonError error_;
};

std::string JsonDocument::textOf(const Json& value) const {
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (value.is_number_float()) {
        return digits_.at(&value);
    }
    if (value.is_number() || value.is_boolean()) {
        return compactJson(value);
    }
    return {};
}

Result<JsonDocument, JsonError> parseJson(std::string text, Count maxNesting) {
    blankTrailingCommas(text);
    std::istringstream input(text);
    JsonDocumentBuilder builder(text, *input.rdbuf(), maxNesting);
    constexpr bool mustReachEnd = true;
    constexpr bool skipComments = true;
    if (!Json::sax_parse(input, &builder, Json::input_format_t::json, mustReachEnd, skipComments)) {
        return builder.error();
    }
    return builder.takeDocument();
}

DecimalMark markOf(const Json& value) {
    return value.is_number() ? DecimalMark::Point : DecimalMark::Unknown;
}

std::span<const Json> itemsOf(const Json& value) {
    if (value.is_array()) {
        return value.get_ref<const Json::array_t&>();
    }
    return {&value, 1};
}

const Json* findMember(const Json& object, std::string_view keyword) {
    if (!object.is_object()) {
        return nullptr;
    }
    for (const auto& [key, value] : object.items()) {
        if (!value.is_null() && sameKeyword(key, keyword)) {
            return &value;
        }
    }
    return nullptr;
}

} // namespace fp
