#include "core/io/attributes_json.h"

#include <algorithm>
#include <set>

namespace fp {
namespace {

using Type = Attribute::Type;

constexpr Count maxRows = 5000;

std::optional<JsonError> readOne(const JsonNode& node, const Attribute& attribute) {
    if (attribute.type == Type::Rows) {
        return readRows(node, attribute.rows);
    }
    const bool isList = attribute.type == Type::Words || attribute.type == Type::Numbers;
    if (!node.isScalar() &&
        (!isList || node.type != JsonNode::Type::List || !std::ranges::all_of(node.children, &JsonNode::isScalar))) {
        return JsonError{node.line,
                         Message::tr("%1 is not a single value. Remove the brackets.").with(inQuotes(node.key))};
    }
    std::string text = node.text;
    DecimalMark mark = node.isScalar() ? markOf(node) : DecimalMark::Point;
    for (const JsonNode& item : node.children) {
        text += item.text + ";";
        mark = markOf(item) == DecimalMark::Point ? mark : DecimalMark::Unknown;
    }
    if (const Status status = attribute.set(text, mark); !status) {
        return JsonError{node.line, Message::plain("%1: %2").with(attribute.key, status.error())};
    }
    return std::nullopt;
}

JsonNode scalarOf(Type type, const std::string& text) {
    const bool number = type == Type::Number || type == Type::Numbers;
    return {.type = number               ? JsonNode::Type::Number
                    : type == Type::Flag ? JsonNode::Type::Flag
                                         : JsonNode::Type::Text,
            .text = text};
}

} // namespace

DecimalMark markOf(const JsonNode& node) {
    return node.type == JsonNode::Type::Number ? DecimalMark::Point : DecimalMark::Unknown;
}

std::optional<JsonError> readAttributes(const JsonNode& object, const Attributes& attributes) {
    std::vector<std::string> keys;
    for (const Attribute& each : attributes) {
        keys.emplace_back(each.key);
    }
    if (object.type != JsonNode::Type::Object) {
        std::vector<Message> listed;
        std::ranges::transform(keys, std::back_inserter(listed), Message::of<std::string>);
        return JsonError{object.line, Message::tr("Each entry must be an object, with the keys %1.").with(listed)};
    }
    std::set<std::string_view> given;
    for (const JsonNode& member : object.children) {
        const auto known =
            std::ranges::find_if(attributes, [&](const Attribute& each) { return sameKeyword(each.key, member.key); });
        if (known == attributes.end()) {
            return JsonError{member.line, notOneOf(member.key, keys)};
        }
        if (member.type == JsonNode::Type::Null) {
            continue;
        }
        if (!given.insert(known->key).second) {
            return JsonError{member.line,
                             Message::tr("The key %1 is given twice. Keep one.").with(inQuotes(member.key))};
        }
        if (auto problem = readOne(member, *known)) {
            return problem;
        }
    }
    for (const Attribute& each : attributes) {
        if (!given.contains(each.key) && firstProblem({each})) {
            return JsonError{object.line, Message::tr("The key %1 is missing.").with(inQuotes(each.key))};
        }
    }
    return std::nullopt;
}

std::optional<JsonError> readRows(const JsonNode& list, const Rows& rows) {
    const auto entries =
        list.type == JsonNode::Type::List ? std::span<const JsonNode>(list.children) : std::span(&list, 1);
    if (std::ssize(entries) > maxRows) {
        return JsonError{list.line,
                         Message::tr("%1 entries are more than the limit of %2.").with(entries.size(), maxRows)};
    }
    for (const JsonNode& entry : entries) {
        rows.add();
        if (auto problem = readAttributes(entry, rows.at(rows.size() - 1))) {
            return problem;
        }
    }
    return std::nullopt;
}

JsonNode jsonOf(const Attributes& attributes) {
    JsonNode object = JsonNode::object();
    for (const Attribute& each : attributes) {
        if (each.type == Type::Rows) {
            if (each.rows.size() > 0) {
                object.set(each.key, jsonOf(each.rows));
            }
        } else if (const std::string text = each.get(); text.empty()) {
            continue;
        } else if (each.type == Type::Words || each.type == Type::Numbers) {
            JsonNode list = JsonNode::list();
            for (const std::string& item : wordsOf(text)) {
                list.children.push_back(scalarOf(each.type, item));
            }
            object.set(each.key, std::move(list));
        } else {
            object.set(each.key, scalarOf(each.type, text));
        }
    }
    return object;
}

JsonNode jsonOf(const Rows& rows) {
    JsonNode list = JsonNode::list();
    for (Count index = 0; index < rows.size(); ++index) {
        list.children.push_back({.type = JsonNode::Type::Verbatim, .text = compactJson(jsonOf(rows.at(index)))});
    }
    return list;
}

} // namespace fp
