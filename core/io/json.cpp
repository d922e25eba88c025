#include "core/io/json.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace fp {
namespace {

using Type = JsonNode::Type;

/// The place of the quote that closes the string which opens at `start`.
std::size_t endOfString(std::string_view text, std::size_t start) {
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at, text.size());
}

/// Blanks each comma that only a closing bracket follows, which the parser would refuse.
void blankTrailingCommas(std::string& text) {
    std::size_t comma = std::string::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '/' && (text[at + 1] == '/' || text[at + 1] == '*')) {
            const std::string_view end = text[at + 1] == '/' ? "\n" : "*/";
            at = std::min(text.find(end, at + 2), text.size()) + end.size() - 1;
        } else if (letter != ' ' && letter != '\t' && letter != '\n') {
            if ((letter == '}' || letter == ']') && comma != std::string::npos) {
                text[comma] = ' ';
            }
            comma = letter == ',' ? at : std::string::npos;
            if (letter == '"') {
                at = endOfString(text, at);
            }
        }
    }
}

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(std::string_view text, std::streambuf& input, Count deepest)
        : text_(text), input_(input), deepest_(deepest) {}

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(JsonNode::flag(value)); }
    bool number_integer(number_integer_t value) override { return addNumber(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return addNumber(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& digits) override {
        // The lexer hands over the C locale's decimal point in place of the file's.
        std::string text = digits;
        std::ranges::replace(text, ',', '.');
        return addNumber(std::move(text));
    }
    bool string(string_t& value) override { return add(JsonNode::string(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(JsonNode::object()); }
    bool start_array(std::size_t /*size*/) override { return open(JsonNode::list()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        key_ = name;
        return true;
    }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                     const nlohmann::detail::exception& error) override {
        const std::string_view what = error.what();
        const std::size_t dash = what.find(" - ");
        std::string reason(what.substr(dash == std::string_view::npos ? what.find("] ") + 2 : dash + 3));
        // What was last read may be megabytes long, or end inside a character.
        reason.erase(std::min({reason.find("; last read"), reason.size(), std::size_t{120}}));
        error_ = {line(), Message::tr("This is not valid JSON: %1.").with(reason)};
        return false;
    }

    JsonNode takeRoot() { return std::move(root_); }
    const JsonError& error() const { return error_; }

private:
    Count line() {
        // The last character read may be the newline that ended a number.
        const std::streamoff read = input_.pubseekoff(0, std::ios::cur, std::ios::in);
        for (; counted_ + 1 < read; ++counted_) {
            line_ += text_[counted_] == '\n' ? 1 : 0;
        }
        return line_;
    }

    bool addNumber(std::string digits) { return add({.type = Type::Number, .text = std::move(digits)}); }

    bool add(JsonNode node) {
        node.key = std::exchange(key_, {});
        node.line = line();
        (open_.empty() ? root_ : open_.back()->children.emplace_back()) = std::move(node);
        return true;
    }

    bool open(JsonNode node) {
        if (std::ssize(open_) == deepest_) {
            error_ = {line(), Message::tr("Brackets are nested deeper than the limit of %1.").with(deepest_)};
            return false;
        }
        add(std::move(node));
        open_.push_back(open_.empty() ? &root_ : &open_.back()->children.back());
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    std::streambuf& input_;
    Count deepest_;
    Count counted_ = 0;
    Count line_ = 1;
    std::string key_;
    JsonNode root_;
    std::vector<JsonNode*> open_;
    JsonError error_;
};

std::string escaped(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void write(std::string& out, const JsonNode& node, std::size_t indent, bool compact) {
    if (node.isScalar()) {
        out += node.type == Type::Text ? escaped(node.text) : node.type == Type::Null ? "null" : node.text;
        return;
    }
    const bool object = node.type == Type::Object;
    const bool oneLine =
        compact || node.children.empty() || (!object && std::ranges::all_of(node.children, [](const JsonNode& item) {
            return item.isScalar() && item.type != Type::Verbatim;
        }));
    out += object ? '{' : '[';
    for (const JsonNode& child : node.children) {
        if (&child != node.children.data()) {
            out += oneLine && !compact ? ", " : ",";
        }
        if (!oneLine) {
            out.append("\n").append(indent + 2, ' ');
        }
        if (object) {
            out.append(escaped(child.key)).append(": ");
        }
        write(out, child, indent + 2, compact);
    }
    if (!oneLine) {
        out.append("\n").append(indent, ' ');
    }
    out += object ? '}' : ']';
}

} // namespace

JsonNode JsonNode::number(Count value) {
    return {.type = Type::Number, .text = std::to_string(value)};
}

JsonNode JsonNode::number(double value) {
    return {.type = Type::Number, .text = fmt::format("{}", value)};
}

const JsonNode* JsonNode::find(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &JsonNode::key);
    return found == children.end() ? nullptr : &*found;
}

JsonNode& JsonNode::member(std::string_view name) {
    const auto found = std::ranges::find(children, name, &JsonNode::key);
    if (found != children.end()) {
        return *found;
    }
    set(name, object());
    return children.back();
}

void JsonNode::set(std::string_view name, JsonNode value) {
    value.key = name;
    children.push_back(std::move(value));
}

std::vector<JsonComment> commentsIn(std::string_view text) {
    std::vector<JsonComment> comments;
    std::string_view lastString;
    std::string_view keyOnLine;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            const bool toLineEnd = rest.starts_with("//");
            const std::size_t end = std::min(rest.find(toLineEnd ? "\n" : "*/", 2), rest.size());
            comments.push_back({.key = std::string(keyOnLine), .text = std::string(rest.substr(2, end - 2))});
            at += toLineEnd ? end - 1 : end + 1;
        } else if (rest.front() == '"') {
            const std::size_t end = endOfString(text, at);
            lastString = text.substr(at + 1, end - at - 1);
            at = end;
        } else if (rest.front() == ':') {
            keyOnLine = lastString;
        } else if (rest.front() == '\n') {
            keyOnLine = {};
        }
    }
    return comments;
}

Result<JsonNode, JsonError> parseJson(std::string text, Count deepest) {
    blankTrailingCommas(text);
    std::istringstream input(text);
    TreeBuilder builder(text, *input.rdbuf(), deepest);
    if (!nlohmann::json::sax_parse(input, &builder, nlohmann::json::input_format_t::json, true, true)) {
        return builder.error();
    }
    return builder.takeRoot();
}

std::string jsonText(const JsonNode& root) {
    std::string text;
    write(text, root, 0, false);
    return text + '\n';
}

std::string compactJson(const JsonNode& root) {
    std::string text;
    write(text, root, 0, true);
    return text;
}

} // namespace fp
