#include "core/catalog/sections.h"
#include "core/design/design_file.h"
#include "core/design/design_json.h"
#include "core/design/field.h"
#include "core/design/options.h"
#include "core/io/files.h"
#include "core/support/limits.h"
#include "core/support/overloaded.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {
namespace {

/// These fields are written even if they have their default values, so that a file can be understood without the
/// manual.
constexpr std::array alwaysWritten = {Field::Rack,  Field::GroupName, Field::NodeCount, Field::FabricName,
                                      Field::Speed, Field::Family,    Field::Media};

void setAt(JsonNode& object, std::string_view key, JsonNode value) {
    const std::size_t dot = key.find('.');
    if (dot == std::string_view::npos) {
        object.set(key, std::move(value));
    } else {
        setAt(object.member(key.substr(0, dot)), key.substr(dot + 1), std::move(value));
    }
}

void addUnknownKeys(JsonNode& object, const std::vector<UnknownKey>& keys) {
    for (const UnknownKey& key : keys) {
        JsonNode* parent = &object;
        for (const std::string& step : std::span(key.path).first(key.path.size() - 1)) {
            parent = &parent->member(step);
            if (parent->type == JsonNode::Type::Text) {
                const JsonNode id = JsonNode::string(std::exchange(parent->text, {}));
                parent->type = JsonNode::Type::Object;
                parent->set("id", id);
            }
        }
        parent->set(key.path.back(), {.type = JsonNode::Type::Verbatim, .text = key.json});
    }
}

JsonNode objectOf(const Design& design, Scope scope, Count owner);

template <class Items>
JsonNode listOf(const Design& design, Scope scope, const Items& items) {
    JsonNode list = JsonNode::list();
    for (const auto id : items.ids()) {
        list.children.push_back(objectOf(design, scope, id.index()));
        addUnknownKeys(list.children.back(), items[id].unknownKeys);
    }
    return list;
}

std::optional<JsonNode> collectionOf(const Design& design, Field field, Count owner) {
    if (field == Field::Nodes) {
        return listOf(design, Scope::Group, design.groups);
    }
    if (field == Field::Fabrics) {
        return listOf(design, Scope::Fabric, design.fabrics);
    }
    if (const auto rowsOf = infoOf(field).access.rows) {
        Design copy = design;
        const Rows rows = rowsOf(copy);
        return rows.size() == 0 ? std::nullopt : std::optional(jsonOf(rows));
    }
    JsonNode map = JsonNode::object();
    if (field == Field::Prices) {
        for (const auto& [part, price] : design.prices) {
            map.set(part, JsonNode::number(price.units()));
        }
        return design.prices.empty() ? std::nullopt : std::optional(map);
    }
    const auto& ports = design.groups[GroupId(owner)].ports;
    if (!ports) {
        return std::nullopt;
    }
    for (const auto& [fabric, count] : *ports) {
        map.set(fabric, JsonNode::number(count));
    }
    return map;
}

JsonNode objectOf(const Design& design, Scope scope, Count owner) {
    JsonNode object = JsonNode::object();
    if (scope == Scope::Design) {
        object.set("format", JsonNode::number(limits::formatVersion));
    }
    for (const FieldInfo& info : fieldTable()) {
        if (info.scope != scope) {
            continue;
        }
        if (info.access.type == FieldType::Collection) {
            if (auto collection = collectionOf(design, info.field, owner)) {
                setAt(object, info.key, std::move(*collection));
            }
            continue;
        }
        const FieldValue value = info.access.get(design, owner);
        if (value != defaultOf(info.field) || std::ranges::count(alwaysWritten, info.field) > 0) {
            setAt(object, info.key, jsonOf(value));
        }
    }
    // An object that has only an id is shortened to that id, as in "switch": "qm9700".
    for (JsonNode& member : object.children) {
        if (member.children.size() == 1 && member.children[0].key == "id" && member.key != "ports" &&
            member.key != "prices") {
            member = {.type = JsonNode::Type::Text, .key = member.key, .text = member.children[0].text};
        }
    }
    return object;
}

/// The current option is written at the top level of the file, so its entry only marks its position in the list.
JsonNode optionsOf(const Design& design) {
    JsonNode list = JsonNode::list();
    for (const OptionId id : design.options.ids()) {
        JsonNode& entry = list.children.emplace_back(JsonNode::object());
        entry.set("name", JsonNode::string(design.options[id].name));
        if (id != design.currentOption) {
            const JsonNode whole = objectOf(switchedTo(design, id), Scope::Design, 0);
            for (const std::string_view key : optionParts) {
                entry.set(key, *whole.find(key));
            }
        }
        addUnknownKeys(entry, design.options[id].unknownKeys);
    }
    return list;
}

} // namespace

JsonNode jsonOf(const FieldValue& value) {
    return std::visit(Overloaded{[](Auto) { return JsonNode(); }, [](Count count) { return JsonNode::number(count); },
                                 [](double number) { return JsonNode::number(number); },
                                 [](bool flag) { return JsonNode::flag(flag); },
                                 [](const std::string& text) { return JsonNode::string(text); },
                                 [](Ratio ratio) { return JsonNode::string(ratio.text()); },
                                 [](const Extents& extents) {
                                     JsonNode list = JsonNode::list();
                                     for (const Count extent : extents) {
                                         list.children.push_back(JsonNode::number(extent));
                                     }
                                     return list;
                                 }},
                      value);
}

std::string fingerprintOf(JsonNode root) {
    std::erase_if(root.children, [](const JsonNode& member) { return sameKeyword(member.key, "last_bom"); });
    // This is the 64-bit FNV-1a hash.
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : compactJson(root)) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return fmt::format("{:016x}", hash);
}

std::string designText(const Design& design, std::optional<BomRecord> lastBom) {
    JsonNode root = objectOf(design, Scope::Design, 0);
    addUnknownKeys(root, design.unknownKeys);
    if (!design.options.empty()) {
        root.set("option", JsonNode::string(design.options[design.currentOption].name));
        root.set("options", optionsOf(design));
    }
    if (!design.catalog.empty()) {
        root.set("catalog", jsonOf(design.catalog.entries()));
    }
    if (lastBom) {
        // The fingerprint is computed from the text as the reader will see it.
        const auto reread = parseJson(jsonText(root), limits::nesting);
        lastBom->fingerprint = reread ? fingerprintOf(*reread) : "";
        root.set("last_bom", jsonOf(attributesOf(*lastBom)));
    }
    return jsonText(root);
}

} // namespace fp
