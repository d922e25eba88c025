#include "core/design/design_json.h"
#include "core/design/options.h"
#include "core/support/text.h"

#include <algorithm>

namespace fp {
namespace {

using Type = JsonNode::Type;

/// The design at the top level of a file gets this name if the file does not name it.
constexpr std::string_view unnamedOption = "Base";

const JsonNode* memberOf(const JsonNode& object, std::string_view key) {
    const auto found = std::ranges::find_if(object.children, [&](const JsonNode& member) {
        return sameKeyword(member.key, key) && member.type != Type::Null;
    });
    return found == object.children.end() ? nullptr : &*found;
}

Finding badOption(const JsonNode& node, Message message) {
    return {.code = FindingCode::BadOption, .message = std::move(message), .line = node.line};
}

bool hasParts(const JsonNode& entry) {
    return std::ranges::any_of(optionParts, [&](std::string_view key) { return memberOf(entry, key) != nullptr; });
}

void clearPart(Design& design, std::string_view key) {
    if (key == "nodes") {
        design.groups = {};
    } else if (key == "fabrics") {
        design.fabrics = {};
    } else {
        design.floor = {};
    }
}

/// Returns the entries of the list of options. A single object counts as a list of one.
std::span<const JsonNode> entriesOf(const JsonNode* list) {
    if (list == nullptr) {
        return {};
    }
    return list->type == Type::List ? std::span<const JsonNode>(list->children) : std::span(list, 1);
}

/// Reads an option's nodes, fabrics and floor. Whatever the entry leaves out is taken from the top level of the file.
Outcome<DesignFile> readParts(const JsonNode& entry, const std::string& name, const DesignFile& top) {
    DesignFile start{.lines = top.lines};
    start.design.quote.currency = top.design.quote.currency;
    start.design.catalog = top.design.catalog;
    start.design.groups = top.design.groups;
    start.design.fabrics = top.design.fabrics;
    start.design.floor = top.design.floor;
    JsonNode parts = JsonNode::object();
    for (const JsonNode& member : entry.children) {
        const auto* key = std::ranges::find_if(optionParts, [&](auto part) { return sameKeyword(part, member.key); });
        if (key != optionParts.end() && member.type != Type::Null) {
            clearPart(start.design, *key);
            std::erase_if(start.lines, [&](const auto& line) { return line.first.starts_with(*key); });
            parts.children.push_back(member);
        } else if (key == optionParts.end() && !sameKeyword(member.key, "name")) {
            start.design.unknownKeys.push_back({{member.key}, compactJson(member)});
            start.warnings.push_back({.severity = Severity::Warning,
                                      .code = FindingCode::UnknownKey,
                                      .message = Message::tr("The key %1 has no effect here. An option can only have "
                                                             "its own name, nodes, fabrics and floor.")
                                                     .with(inQuotes(member.key)),
                                      .line = member.line});
        }
    }
    auto read = readDesignKeys(parts, std::move(start));
    const auto named = [&](Finding finding) {
        finding.message = Message::tr("Option %1: %2").with(inQuotes(name), finding.message);
        return finding;
    };
    if (!read) {
        return named(read.error());
    }
    if (read->design.groups.empty() || read->design.fabrics.empty()) {
        return named(badOption(
            entry,
            Message::tr(
                "The option needs nodes and fabrics. Define them in the option or at the top level of the file.")));
    }
    std::ranges::transform(read->warnings, read->warnings.begin(), named);
    return read;
}

class OptionsReader {
public:
    OptionsReader(DesignFile& file, std::string chosen)
        : file_(file), design_(file.design), chosen_(std::move(chosen)) {}

    std::optional<Finding> read(std::span<const JsonNode> entries, const JsonNode& list) {
        const bool topIsComplete = !design_.groups.empty() && !design_.fabrics.empty();
        const bool chosenIsListed =
            std::ranges::any_of(entries, [&](const JsonNode& entry) { return sameKeyword(nameOf(entry), chosen_); });
        // This is the option that stands for the top level of the file, if there is one.
        OptionId top;
        if (topIsComplete && std::ranges::all_of(entries, hasParts)) {
            const std::string name = chosen_.empty() || chosenIsListed ? std::string(unnamedOption) : chosen_;
            top = design_.options.add(
                {.name = name, .groups = design_.groups, .fabrics = design_.fabrics, .floor = design_.floor});
            file_.optionLines.add(file_.lines);
        }
        for (const JsonNode& entry : entries) {
            if (auto problem = add(entry)) {
                return problem;
            }
            if (!top.valid() && !hasParts(entry)) {
                top = OptionId(design_.options.size() - 1);
            }
        }
        Result<OptionId> current = top.valid() ? top : OptionId(0);
        if (!chosen_.empty()) {
            current = optionNamed(design_, chosen_);
        }
        if (!current) {
            return badOption(list, Message::plain("option: %1").with(current.error()));
        }
        // The top level of the file is treated as a temporary option, so that `switchedTo` can put the selected one in
        // place.
        design_.currentOption = design_.options.add({});
        const OptionId scratch = design_.currentOption;
        design_ = switchedTo(std::move(design_), *current);
        const bool topIsAnotherOption = top.valid() && top != *current;
        std::vector<UnknownKey>& topKeys = topIsAnotherOption ? design_.options[top].unknownKeys : design_.unknownKeys;
        std::ranges::move(design_.options[scratch].unknownKeys, std::back_inserter(topKeys));
        design_.options.erase(scratch);
        file_.lines = file_.optionLines[*current];
        return std::nullopt;
    }

private:
    static std::string nameOf(const JsonNode& entry) {
        const JsonNode* name = memberOf(entry, "name");
        return name == nullptr ? "" : std::string(trimmed(name->text));
    }

    std::optional<Finding> add(const JsonNode& entry) {
        if (entry.type != Type::Object) {
            return badOption(entry, Message::tr("Each option must be an object with a name, such as %1.")
                                        .with(R"({"name": "Budget", "fabrics": [{"speed": "HDR"}]})"));
        }
        const std::string name = nameOf(entry);
        if (auto problem = problemWithOptionName(design_, name)) {
            return badOption(entry, std::move(*problem));
        }
        auto parts = readParts(entry, name, file_);
        if (!parts) {
            return parts.error();
        }
        Design& read = parts->design;
        design_.options.add({.name = name,
                             .groups = std::move(read.groups),
                             .fabrics = std::move(read.fabrics),
                             .floor = std::move(read.floor),
                             .unknownKeys = std::move(read.unknownKeys)});
        file_.optionLines.add(std::move(parts->lines));
        std::ranges::move(parts->warnings, std::back_inserter(file_.warnings));
        return std::nullopt;
    }

    DesignFile& file_;
    Design& design_;
    std::string chosen_;
};

} // namespace

Outcome<DesignFile> withOptions(const JsonNode& root, DesignFile file) {
    const JsonNode* list = memberOf(root, "options");
    const JsonNode* chosen = memberOf(root, "option");
    const std::string name = chosen == nullptr ? "" : std::string(trimmed(chosen->text));
    if (auto problem = chosen == nullptr ? std::nullopt : problemWithOptionName(Design(), name)) {
        return badOption(*chosen, Message::plain("option: %1").with(*problem));
    }
    const std::span<const JsonNode> entries = entriesOf(list);
    if (entries.empty() && chosen == nullptr) {
        return file;
    }
    if (auto problem = OptionsReader(file, name).read(entries, chosen != nullptr ? *chosen : *list)) {
        return *problem;
    }
    return file;
}

void DesignFile::switchTo(OptionId option) {
    if (option != design.currentOption) {
        design = switchedTo(std::move(design), option);
        lines = optionLines[option];
        lastBom.reset();
    }
}

} // namespace fp
