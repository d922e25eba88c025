#include "core/io/attributes_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace fp {
namespace {

using Type = Attribute::Type;

constexpr Count maxRows = 5000;

bool isList(Type type) {
    return type == Type::Words || type == Type::Numbers;
}

bool isArrayOfScalars(const Json& value) {
    return value.is_array() && std::ranges::all_of(itemsOf(value), &Json::is_primitive);
}

/// Joins the items into the text that the attribute parses. Its decimal mark is known only if no item is quoted.
Status setList(const JsonDocument& document, const Json& array, const Attribute& attribute) {
    std::string text;
    DecimalMark mark = DecimalMark::Point;
    for (const Json& item : array) {
        text += document.textOf(item) + ";";
        if (!item.is_number()) {
            mark = DecimalMark::Unknown;
        }
    }
    return attribute.set(text, mark);
}

std::optional<JsonError> readAttribute(const JsonDocument& document, const Json& value, const Attribute& attribute) {
    if (attribute.type == Type::Rows) {
        return readRows(document, value, attribute.rows);
    }
    const Count line = document.lineOf(value);
    const bool isValidList = isList(attribute.type) && isArrayOfScalars(value);
    if (value.is_structured() && !isValidList) {
        return JsonError{line,
                         Message::tr("%1 is not a single value. Remove the brackets.").with(inQuotes(attribute.key))};
    }
    const Status status =
        isValidList ? setList(document, value, attribute) : attribute.set(document.textOf(value), markOf(value));
    if (!status) {
        return JsonError{line, Message::plain("%1: %2").with(attribute.key, status.error())};
    }
    return std::nullopt;
}

std::vector<std::string> keysOf(const Attributes& attributes) {
    std::vector<std::string> keys;
    for (const Attribute& attribute : attributes) {
        keys.emplace_back(attribute.key);
    }
    return keys;
}

/// Converts the text of an attribute, or of one item of its list, to the matching JSON type.
Json scalarOf(Type type, const std::string& text) {
    if (type == Type::Flag) {
        return text == "true";
    }
    if (type == Type::Number || type == Type::Numbers) {
        if (const std::optional<double> number = readingsOf(text).withPoint) {
            return jsonNumber(*number);
        }
    }
    return text;
}

/// Returns null if the attribute is empty.
Json attributeJson(const Attribute& attribute) {
    if (attribute.type == Type::Rows) {
        return attribute.rows.size() == 0 ? Json() : jsonOf(attribute.rows);
    }
    const std::string text = attribute.get();
    if (text.empty()) {
        return nullptr;
    }
    if (!isList(attribute.type)) {
        return scalarOf(attribute.type, text);
    }
    Json list = Json::array();
    for (const std::string& item : wordsOf(text)) {
        list.push_back(scalarOf(attribute.type, item));
    }
    return list;
}

} // namespace

std::optional<JsonError> readAttributes(const JsonDocument& document, const Json& object,
                                        const Attributes& attributes) {
    if (!object.is_object()) {
        std::vector<Message> keys;
        std::ranges::transform(keysOf(attributes), std::back_inserter(keys), Message::of<std::string>);
        return JsonError{document.lineOf(object),
                         Message::tr("Each entry must be an object with the keys %1.").with(keys)};
    }
    std::set<std::string_view> given;
    for (const auto& member : object.items()) {
        const std::string& key = member.key();
        const Json& value = member.value();
        const auto attribute =
            std::ranges::find_if(attributes, [&](const Attribute& each) { return sameKeyword(each.key, key); });
        if (attribute == attributes.end()) {
            return JsonError{document.lineOf(value), notOneOf(key, keysOf(attributes))};
        }
        if (value.is_null()) {
            continue;
        }
        if (!given.insert(attribute->key).second) {
            return JsonError{document.lineOf(value),
                             Message::tr("The key %1 appears twice. Remove one of them.").with(inQuotes(key))};
        }
        if (auto problem = readAttribute(document, value, *attribute)) {
            return problem;
        }
    }
    for (const Attribute& attribute : attributes) {
        if (!given.contains(attribute.key) && firstProblem({attribute})) {
            return JsonError{document.lineOf(object),
                             Message::tr("The required key %1 is missing. Add it.").with(inQuotes(attribute.key))};
        }
    }
    return std::nullopt;
}

std::optional<JsonError> readRows(const JsonDocument& document, const Json& list, const Rows& rows) {
    const std::span<const Json> entries = itemsOf(list);
    if (std::ssize(entries) > maxRows) {
        return JsonError{document.lineOf(list),
                         Message::tr("The list has %1 entries, but the maximum is %2. Remove some entries.")
                             .with(entries.size(), maxRows)};
    }
    for (const Json& entry : entries) {
        rows.add();
        if (auto problem = readAttributes(document, entry, rows.at(rows.size() - 1))) {
            return problem;
        }
    }
    return std::nullopt;
}

Json jsonOf(const Attributes& attributes) {
    Json object = Json::object();
    for (const Attribute& attribute : attributes) {
        if (Json value = attributeJson(attribute); !value.is_null()) {
            object[std::string(attribute.key)] = std::move(value);
        }
    }
    return object;
}

Json jsonOf(const Rows& rows) {
    Json list = Json::array();
    for (Count index = 0; index < rows.size(); ++index) {
        list.push_back(jsonOf(rows.at(index)));
    }
    return list;
}

} // namespace fp
