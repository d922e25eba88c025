#include "core/catalog/sections.h"
#include "core/design/default_speeds.h"
#include "core/design/design_file.h"
#include "core/design/design_json.h"
#include "core/design/field.h"
#include "core/design/migration.h"
#include "core/io/encoding.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace fp {
namespace {

using Type = JsonNode::Type;
using Problem = std::optional<Finding>;

constexpr Count maxUnknownKeys = 200;

Finding problemAt(const JsonNode& node, FindingCode code, std::optional<FieldRef> field, Message message) {
    return {.code = code, .field = field, .message = std::move(message), .line = node.line};
}

std::string shown(const JsonNode& node) {
    if (node.isScalar()) {
        return inQuotes(node.text);
    }
    return node.type == Type::List ? "[…]" : "{…}";
}

/// Identifies the object that is being read: the design, a group or a fabric, and the keys that lead down from there.
struct Place {
    Scope scope = Scope::Design;
    Count owner = 0;
    std::vector<std::string> keys;

    std::string prefix() const { return keys.empty() ? "" : fmt::format("{}.", fmt::join(keys, ".")); }
    std::string path(std::string_view key) const { return pathPrefixOf(scope, owner) + prefix() + std::string(key); }
    FieldRef at(Field field) const {
        FieldRef where(field);
        where.owner = owner;
        return where;
    }
    std::vector<std::string> knownKeys() const {
        std::vector<std::string> known;
        const std::string start = prefix();
        for (const FieldInfo& info : fieldTable()) {
            if (info.scope == scope && info.key.starts_with(start)) {
                const std::string_view rest = info.key.substr(start.size());
                known.emplace_back(rest.substr(0, rest.find('.')));
            }
        }
        if (scope == Scope::Design && keys.empty()) {
            known.insert(known.end(), {"format", "catalog", "last_bom", "option", "options"});
        }
        known.erase(std::unique(known.begin(), known.end()), known.end());
        return known;
    }
    const FieldInfo* field(std::string_view key) const {
        const std::string full = prefix() + std::string(key);
        const auto found = std::ranges::find_if(
            fieldTable(), [&](const FieldInfo& info) { return info.scope == scope && info.key == full; });
        return found == fieldTable().end() ? nullptr : &*found;
    }
};

/// Returns the correct path of a known key that was written at the wrong level.
std::optional<std::string> properPlaceOf(std::string_view key) {
    for (const FieldInfo& info : fieldTable()) {
        if (sameKeyword(info.key.substr(info.key.rfind('.') + 1), key)) {
            return replaced(FieldRef(info.field).path(), "[0]", "[]");
        }
    }
    return std::nullopt;
}

Problem repeatedKey(const JsonNode& object) {
    std::set<std::string> seen;
    for (const JsonNode& member : object.children) {
        if (!seen.insert(normalizedKey(member.key)).second) {
            return problemAt(member, FindingCode::RepeatedKey, {},
                             Message::tr("The key %1 appears twice. Remove one of them.").with(inQuotes(member.key)));
        }
    }
    return {};
}

class Reader {
public:
    explicit Reader(DesignFile start) : file_(std::move(start)) {}

    Outcome<DesignFile> read(const JsonNode& root) {
        // The prices can be read only once their currency is known.
        for (const JsonNode& member : root.children) {
            if (!sameKeyword(member.key, "currency")) {
                continue;
            }
            if (Problem problem = readMember(member, {}, "currency")) {
                return *problem;
            }
        }
        if (Problem problem = readObject(root, {})) {
            return *problem;
        }
        file_.editedSinceSaving = file_.lastBom && file_.lastBom->fingerprint != fingerprintOf(root);
        for (const GroupId group : file_.design.groups.ids()) {
            const FieldRef count(Field::NodeCount, group);
            if (!file_.lines.contains(count.path())) {
                return file_.located(
                    errorAt(FindingCode::MissingField, count,
                            Message::tr("The number of nodes is missing. Add it, for example \"count\": 128.")));
            }
        }
        chooseDefaultSpeeds(file_.design, fabricsWithoutSpeed());
        return std::move(file_);
    }

private:
    std::vector<FabricId> fabricsWithoutSpeed() const {
        std::vector<FabricId> fabrics;
        for (const FabricId id : file_.design.fabrics.ids()) {
            if (!file_.lines.contains(FieldRef(Field::Speed, id).path())) {
                fabrics.push_back(id);
            }
        }
        return fabrics;
    }

    Problem readObject(const JsonNode& object, const Place& place) {
        if (Problem problem = repeatedKey(object)) {
            return problem;
        }
        const std::vector<std::string> known = place.knownKeys();
        for (const JsonNode& member : object.children) {
            const auto key =
                std::ranges::find_if(known, [&](const std::string& name) { return sameKeyword(name, member.key); });
            if (Problem problem =
                    key == known.end() ? readUnknown(member, place, known) : readMember(member, place, *key)) {
                return problem;
            }
        }
        return {};
    }

    Problem readMember(const JsonNode& member, const Place& place, const std::string& key) {
        if (member.type == Type::Null || key == "format" || key == "option" || key == "options") {
            return {};
        }
        file_.lines[place.path(key)] = member.line;
        if (key == "catalog") {
            Catalog entries;
            const auto error = readCatalog(member, entries);
            file_.design.catalog = KeptCatalog(std::move(entries));
            return problemFrom(error, key);
        }
        if (key == "last_bom") {
            return readRecord(member);
        }
        if (const FieldInfo* info = place.field(key)) {
            return info->access.type == FieldType::Collection ? readCollection(member, place.at(info->field))
                                                              : readValue(member, place.at(info->field));
        }
        Place inner = place;
        inner.keys.push_back(key);
        if (member.type == Type::Object) {
            const auto isId = [](const JsonNode& child) { return sameKeyword(child.key, "id"); };
            if (key == "spine_switch" && std::ranges::none_of(member.children, isId)) {
                file_.design.fabrics[FabricId(place.owner)].spine = GenericSwitch();
            }
            return readObject(member, inner);
        }
        // A plain value is short for the object's kind or id, as in "topology": "torus" or "switch": "qm9700".
        for (const char* impliedKey : {"kind", "id"}) {
            if (const FieldInfo* info = inner.field(impliedKey)) {
                return readValue(member, place.at(info->field));
            }
        }
        return problemAt(
            member, FindingCode::BadValue, {},
            Message::tr("%1: %2 is not an object. Write an object with any of the keys %3.")
                .with(place.path(key), shown(member), fmt::format("{}", fmt::join(inner.knownKeys(), ", "))));
    }

    static Problem problemFrom(const std::optional<JsonError>& error, std::string_view key) {
        return error ? Problem({.code = FindingCode::BadValue,
                                .message = Message::plain("%1: %2").with(key, error->message),
                                .line = error->line})
                     : Problem();
    }

    /// The recorded BOM is not an input, so a damaged record does not prevent the design from opening.
    Problem readRecord(const JsonNode& member) {
        if (Problem problem = problemFrom(readAttributes(member, attributesOf(file_.lastBom.emplace())), "last_bom")) {
            problem->severity = Severity::Warning;
            file_.warnings.push_back(std::move(*problem));
            file_.lastBom.reset();
        }
        return {};
    }

    Problem readUnknown(const JsonNode& member, const Place& place, std::span<const std::string> known) {
        const std::string path = inQuotes(place.path(member.key));
        if (std::ssize(file_.warnings) == maxUnknownKeys) {
            return problemAt(member, FindingCode::UnreadableFile, {},
                             Message::tr("The file has more than %1 unknown keys, so it is probably not a design file.")
                                 .with(maxUnknownKeys));
        }
        const auto elsewhere = properPlaceOf(member.key);
        const auto nearest = elsewhere ? elsewhere : nearestKeyword(member.key, known);
        Finding warning =
            problemAt(member, FindingCode::UnknownKey, {},
                      nearest ? Message::tr("The key %1 is unknown and has no effect. Did you mean %2?")
                                    .with(path, inQuotes(*nearest))
                              : Message::tr("The key %1 is unknown and has no effect. The valid keys here are %2.")
                                    .with(path, fmt::format("{}", fmt::join(known, ", "))));
        warning.severity = Severity::Warning;
        file_.warnings.push_back(std::move(warning));

        UnknownKey unknown{.path = place.keys, .json = compactJson(member)};
        unknown.path.push_back(member.key);
        unknownKeysAt(place).push_back(std::move(unknown));
        return {};
    }

    std::vector<UnknownKey>& unknownKeysAt(const Place& place) {
        if (place.scope == Scope::Group) {
            return file_.design.groups[GroupId(place.owner)].unknownKeys;
        }
        if (place.scope == Scope::Fabric) {
            return file_.design.fabrics[FabricId(place.owner)].unknownKeys;
        }
        return file_.design.unknownKeys;
    }

    Problem readValue(const JsonNode& node, FieldRef where) {
        const FieldAccess& access = infoOf(where.field).access;
        std::string text = node.text;
        if (access.type == FieldType::Dims && node.type == Type::List) {
            for (const JsonNode& extent : node.children) {
                const auto count = parseCount(extent.text, markOf(extent));
                if (!count) {
                    return problemAt(extent, FindingCode::BadValue, where, count.error());
                }
                text += fmt::format("{} ", *count);
            }
        } else if (!node.isScalar()) {
            return problemAt(node, FindingCode::BadValue, where,
                             Message::tr("%1 is not a single value. Remove the brackets.").with(shown(node)));
        }
        const auto value = parseValue(where.field, text, markOf(node));
        if (!value) {
            return problemAt(node, FindingCode::BadValue, where, value.error());
        }
        access.set(file_.design, where.owner, *value);
        return {};
    }

    Problem readCollection(const JsonNode& node, FieldRef where) {
        if (const FieldInfo& info = infoOf(where.field); info.access.rows != nullptr) {
            return problemFrom(readRows(node, info.access.rows(file_.design)), info.key);
        }
        switch (where.field) {
        case Field::Nodes:
            return readList(node, where, Scope::Group, file_.design.groups, limits::nodeGroups);
        case Field::Fabrics:
            return readList(node, where, Scope::Fabric, file_.design.fabrics, limits::fabrics);
        case Field::Prices:
            return readMap(node, where, file_.design.prices, [&](std::string_view text, DecimalMark mark) {
                return parseMoney(text, mark, file_.design.quote.currency);
            });
        default:
            return readMap(node, where, file_.design.groups[GroupId(where.owner)].ports.emplace(), parseCount);
        }
    }

    template <class ItemId, class Item>
    Problem readList(const JsonNode& node, FieldRef where, Scope scope, IdVector<ItemId, Item>& items, Count maximum) {
        const auto entries = node.type == Type::List ? std::span<const JsonNode>(node.children) : std::span(&node, 1);
        if (std::ssize(entries) > maximum) {
            return problemAt(node, FindingCode::Limit, where,
                             Message::tr("The list has %1 entries, but the maximum is %2. Remove some entries.")
                                 .with(entries.size(), maximum));
        }
        for (const JsonNode& entry : entries) {
            if (entry.type != Type::Object) {
                return problemAt(
                    entry, FindingCode::BadValue, where,
                    Message::tr("%1 is not an object. Write a list of objects, such as %2.")
                        .with(shown(entry), scope == Scope::Group ? R"([{"count": 128}])" : R"([{"speed": "NDR"}])"));
            }
            const ItemId id = items.add({});
            if (id.index() > 0) {
                items[id].name += std::to_string(id.index() + 1);
            }
            file_.lines[fmt::format("{}[{}]", where.path(), id.index())] = entry.line;
            if (Problem problem = readObject(entry, {scope, id.index()})) {
                return problem;
            }
        }
        return {};
    }

    template <class Value, class Parse>
    static Problem readMap(const JsonNode& node, FieldRef where, std::map<std::string, Value>& values,
                           const Parse& parse) {
        if (node.type != Type::Object) {
            return problemAt(
                node, FindingCode::BadValue, where,
                Message::tr("%1 is not an object. Write pairs of names and numbers, such as %2.")
                    .with(shown(node), where.field == Field::Prices ? R"({"UFM-LICENSE": 95})" : R"({"compute": 8})"));
        }
        for (const JsonNode& member : node.children) {
            const auto value = parse(member.isScalar() ? member.text : "…", markOf(member));
            if (!value) {
                return problemAt(member, FindingCode::BadValue, where,
                                 Message::plain("%1: %2").with(inQuotes(member.key), value.error()));
            }
            values[std::string(trimmed(member.key))] = *value;
        }
        return repeatedKey(node);
    }

    DesignFile file_;
};

/// Returns the file's format version. A file that states none has the current format.
Outcome<Count> formatOf(const JsonNode& root) {
    if (root.type != Type::Object) {
        return problemAt(
            root, FindingCode::UnreadableFile, {},
            Message::tr("This is not a design file. A design is a single JSON object with nodes and fabrics."));
    }
    for (const JsonNode& member : root.children) {
        if (!sameKeyword(member.key, "format") || member.type == Type::Null) {
            continue;
        }
        const auto version = parseCount(member.text, markOf(member));
        if (!version || *version < 1) {
            return problemAt(
                member, FindingCode::UnreadableFile, {},
                Message::tr("The format %1 is not a valid version number. This version of Fabricplan writes format %2.")
                    .with(shown(member), limits::formatVersion));
        }
        if (*version > limits::formatVersion) {
            return problemAt(member, FindingCode::UnreadableFile, {},
                             Message::tr("The file has format %1, but this version of Fabricplan only reads up to "
                                         "format %2. Open it with a newer version.")
                                 .with(*version, limits::formatVersion));
        }
        return *version;
    }
    return limits::formatVersion;
}

/// Saving rewrites the whole file, so the comments of a hand-written file are preserved as the design's notes.
void keepComments(std::string_view text, std::string& notes) {
    for (const JsonComment& comment : commentsIn(text)) {
        const std::string_view words = trimmed(comment.text);
        if (words.empty()) {
            continue;
        }
        if (!notes.empty()) {
            notes += '\n';
        }
        notes += comment.key.empty() ? std::string(words) : fmt::format("{}: {}", comment.key, words);
    }
}

} // namespace

Finding DesignFile::located(Finding finding) const {
    std::string path = finding.field ? finding.field->path() : "";
    while (finding.line == 0 && !path.empty()) {
        if (const auto found = lines.find(path); found != lines.end()) {
            finding.line = found->second;
        }
        const std::size_t dot = path.rfind('.');
        path.resize(dot == std::string::npos ? 0 : dot);
    }
    return finding;
}

Outcome<DesignFile> readDesignKeys(const JsonNode& root, DesignFile file) {
    return Reader(std::move(file)).read(root);
}

Outcome<DesignFile> parseDesign(std::string_view bytes) {
    const auto unreadable = [](Message message, Count line = 0) {
        return Finding{.code = FindingCode::UnreadableFile, .message = std::move(message), .line = line};
    };
    if (std::ssize(bytes) > limits::fileBytes) {
        constexpr Count bytesPerMegabyte = 1024 * 1024;
        return unreadable(Message::tr("The design file is larger than the limit of %1 MB.")
                              .with(limits::fileBytes / bytesPerMegabyte));
    }
    auto text = decodeText(bytes);
    if (!text) {
        return unreadable(text.error());
    }
    if (trimmed(text->utf8).empty()) {
        return unreadable(Message::tr("The file is empty."));
    }
    const auto root = parseJson(text->utf8, limits::nesting);
    if (!root) {
        return unreadable(root.error().message, root.error().line);
    }
    const auto format = formatOf(*root);
    if (!format) {
        return format.error();
    }

    auto file = readDesignKeys(*root);
    if (file) {
        file = withOptions(*root, std::move(*file));
    }
    if (!file) {
        return file;
    }
    keepComments(text->utf8, file->design.notes);
    if (*format == 1) {
        migrateFromFormat1(*file);
    }
    if (!text->legacyEncoding.empty()) {
        file->warnings.push_back({.severity = Severity::Warning,
                                  .code = FindingCode::LegacyEncoding,
                                  .message = Message::tr("The file is not encoded in Unicode, so it was read as %1. "
                                                         "Check that the names in it are correct.")
                                                 .with(text->legacyEncoding)});
    }
    return file;
}

Outcome<DesignFile> loadDesign(const std::filesystem::path& path) {
    const auto bytes = readFile(path, limits::fileBytes);
    if (!bytes) {
        return Finding{.code = FindingCode::UnreadableFile, .message = bytes.error()};
    }
    return parseDesign(*bytes);
}

} // namespace fp
