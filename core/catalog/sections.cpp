#include "core/catalog/sections.h"

#include "core/catalog/entry_attributes.h"

#include <set>

namespace fp {
namespace {

template <class Entry>
Shelf shelfOf(std::string_view key, Message label, Catalog& catalog, std::vector<Entry> Catalog::* member) {
    std::vector<Entry>& entries = catalog.*member;
    return {key, std::move(label), attribute::rowsOf(entries),
            [&entries](Count index) -> Listing& { return entries[index]; },
            [&entries, member](const Catalog& from, Count index, Count place) {
                (place == std::ssize(entries) ? entries.emplace_back() : entries[place]) = (from.*member)[index];
            }};
}

Attributes attributesOf(Catalog& catalog) {
    Attributes all;
    for (const Shelf& shelf : shelvesOf(catalog)) {
        all.push_back({.key = shelf.key, .label = shelf.label, .type = Attribute::Type::Rows, .rows = shelf.rows});
    }
    all.push_back(attribute::words("closed_speeds", {}, catalog.closedSpeeds));
    return all;
}

} // namespace

std::optional<Count> Shelf::find(std::string_view id) const {
    for (Count index = 0; index < rows.size(); ++index) {
        if (sameKeyword(listing(index).id, id)) {
            return index;
        }
    }
    return std::nullopt;
}

std::vector<Shelf> shelvesOf(Catalog& catalog) {
    return {shelfOf("switches", Message::tr("Switches"), catalog, &Catalog::switches),
            shelfOf("nodes", Message::tr("Nodes"), catalog, &Catalog::nodes),
            shelfOf("racks", Message::tr("Racks"), catalog, &Catalog::racks),
            shelfOf("cables", Message::tr("Cables"), catalog, &Catalog::cables),
            shelfOf("transceivers", Message::tr("Transceivers"), catalog, &Catalog::modules),
            shelfOf("fibers", Message::tr("Fibres"), catalog, &Catalog::fibres),
            shelfOf("adapters", Message::tr("Adapters"), catalog, &Catalog::adapters),
            shelfOf("panels", Message::tr("Patch panels"), catalog, &Catalog::panels),
            shelfOf("circuit_switches", Message::tr("Circuit switches"), catalog, &Catalog::circuitSwitches),
            shelfOf("managers", Message::tr("Subnet managers"), catalog, &Catalog::managers),
            shelfOf("cages", Message::tr("Cages"), catalog, &Catalog::cages),
            shelfOf("speeds", Message::tr("Generic switches and cables"), catalog, &Catalog::speeds),
            shelfOf("basics", Message::tr("Defaults"), catalog, &Catalog::basics)};
}

Catalog entriesToKeep(Catalog edited, Catalog before) {
    const std::vector<Shelf> kept = shelvesOf(before);
    const std::vector<Shelf> shelves = shelvesOf(edited);
    for (std::size_t at = 0; at < shelves.size(); ++at) {
        for (Count index = shelves[at].rows.size(); index-- > 0;) {
            if (const Listing& entry = shelves[at].listing(index); !entry.own && !kept[at].find(entry.id)) {
                shelves[at].rows.remove(index);
            }
        }
    }
    return edited;
}

std::optional<JsonError> readCatalog(const JsonNode& root, Catalog& catalog) {
    if (auto problem = readAttributes(root, attributesOf(catalog))) {
        return problem;
    }
    for (const Shelf& shelf : shelvesOf(catalog)) {
        std::set<std::string> ids;
        for (Count index = 0; index < shelf.rows.size(); ++index) {
            if (const std::string& id = shelf.listing(index).id; !ids.insert(folded(id)).second) {
                return JsonError{root.line,
                                 Message::tr("%1: the id %2 is given twice.").with(shelf.label, inQuotes(id))};
            }
        }
    }
    return std::nullopt;
}

JsonNode jsonOf(Catalog catalog) {
    return jsonOf(attributesOf(catalog));
}

} // namespace fp
