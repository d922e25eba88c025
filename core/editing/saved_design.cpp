#include "core/editing/saved_design.h"

#include "core/catalog/sections.h"
#include "core/design/options.h"
#include "core/support/version.h"

#include <algorithm>

namespace fp {
namespace {

/// What a design names, and what those entries name in turn.
struct Uses {
    std::vector<std::string> speeds;
    std::vector<std::string> vendorSpeeds;
    std::vector<std::string> racks;
    std::vector<std::string> switches;
    std::vector<std::string> nodes;
    bool panels = false;
    bool circuitSwitches = false;
};

void note(std::vector<std::string>& ids, const std::optional<std::string>& id) {
    if (id && !id->empty() && !hasSpeed(ids, *id)) {
        ids.push_back(*id);
    }
}

void addUses(Uses& uses, const Design& design, const Catalog& catalog) {
    note(uses.racks, design.floor.rack);
    note(uses.racks, design.floor.networkRack);
    for (const NodeGroup& group : design.groups) {
        note(uses.racks, group.rack);
        note(uses.nodes, group.model);
        if (const NodeSpec* node = findById(catalog.nodes, group.model.value_or(""))) {
            note(uses.racks, node->rack);
        }
    }
    for (const Fabric& fabric : design.fabrics) {
        for (const auto& speed : {std::optional(fabric.speed), fabric.hostSpeed}) {
            note(uses.speeds, speed);
            note(uses.vendorSpeeds, fabric.leafModel || fabric.spineModel ? speed : std::nullopt);
        }
        note(uses.switches, fabric.leafModel);
        note(uses.switches, fabric.spineModel);
        if (const SwitchSpec* leaf = findById(catalog.switches, fabric.leafModel.value_or(""))) {
            note(uses.switches, leaf->usualSpine);
        }
        uses.panels = uses.panels || std::ranges::count(fabric.structured, true) > 0;
        uses.circuitSwitches = uses.circuitSwitches || fabric.topology.ocs;
    }
}

template <class Entry, class Test>
std::vector<Entry> kept(const std::vector<Entry>& entries, const Test& used) {
    std::vector<Entry> some;
    std::ranges::copy_if(entries, std::back_inserter(some),
                         [&](const Entry& entry) { return entry.own || used(entry); });
    return some;
}

/// Every cable that could have been chosen is kept, so that the same are chosen again.
Catalog usedEntries(const Design& design, const Catalog& catalog) {
    Uses uses;
    for (const NamedDesign& option : eachOptionOf(design)) {
        addUses(uses, option.design, catalog);
    }
    const auto named = [](const std::vector<std::string>& ids) {
        return [&ids](const CatalogEntry& entry) { return hasSpeed(ids, entry.id); };
    };
    const auto runs = [&](const auto& entry) {
        return std::ranges::any_of(entry.speeds,
                                   [&](const std::string& speed) { return hasSpeed(uses.vendorSpeeds, speed); });
    };
    Catalog used{.defaultsSection = {catalog.defaults()},
                 .speeds = kept(catalog.speeds, named(uses.speeds)),
                 .racks = kept(catalog.racks, named(uses.racks)),
                 .managers = catalog.managers,
                 .panels = kept(catalog.panels, [&](const PanelSpec&) { return uses.panels; }),
                 .circuitSwitches =
                     kept(catalog.circuitSwitches, [&](const CircuitSwitchSpec&) { return uses.circuitSwitches; }),
                 .cages = kept(catalog.cages, [&](const CageSpec&) { return !uses.vendorSpeeds.empty(); }),
                 .switches = kept(catalog.switches, named(uses.switches)),
                 .nodes = kept(catalog.nodes, named(uses.nodes)),
                 .nics = kept(catalog.nics, runs),
                 .cables = kept(catalog.cables, runs),
                 .transceivers = kept(
                     catalog.transceivers,
                     [&](const TransceiverSpec& transceiver) { return std::ranges::any_of(transceiver.modes, runs); }),
                 .closedSpeeds = uses.vendorSpeeds};
    used.fibers = kept(catalog.fibers, [&](const FiberSpec& fiber) {
        return std::ranges::any_of(used.transceivers,
                                   [&](const TransceiverSpec& transceiver) { return transceiver.takes(fiber); });
    });
    return used;
}

/// An entry that the built-in catalog lacks was written by the user, or can no longer be replaced.
Catalog withStrangersAsOwn(Catalog entries, Catalog builtIn) {
    const std::vector<CatalogSection> current = sectionsOf(builtIn);
    const std::vector<CatalogSection> sections = sectionsOf(entries);
    for (std::size_t at = 0; at < sections.size(); ++at) {
        for (Count index = 0; index < sections[at].rows.size(); ++index) {
            CatalogEntry& entry = sections[at].catalogEntry(index);
            entry.own = entry.own || !current[at].find(entry.id);
        }
    }
    return entries;
}

} // namespace

Design withUsedEntries(Design design, const Catalog& catalog) {
    design.catalog =
        KeptCatalog(usedEntries(design, merged(withStrangersAsOwn(design.catalog.entries(), catalog), catalog)));
    return design;
}

std::string archivedText(const Design& design, const Catalog& catalog) {
    const Design whole = withUsedEntries(design, catalog);
    const auto plan = makePlan(whole, catalog);
    return designText(whole, plan ? std::optional(recordOf(*plan)) : std::nullopt);
}

BomRecord recordOf(const Plan& plan) {
    BomRecord record{std::string(programVersion())};
    for (const BomLine& line : plan.bom.lines) {
        record.lines.push_back(
            {fabricNameOf(plan.design(), line), line.part.id, line.quantity + line.spares, line.unitPrice});
    }
    return record;
}

BomChange changeBetween(const BomRecord& before, const BomRecord& after) {
    BomChange change;
    std::map<std::pair<std::string, std::string>, std::array<RecordedLine, 2>> pairs;
    for (const BomRecord* record : {&before, &after}) {
        double total = 0;
        for (const RecordedLine& line : record->lines) {
            RecordedLine& sum = pairs[{line.fabric, line.part}][record == &before ? 0 : 1];
            sum = {.quantity = sum.quantity + line.quantity, .unitPrice = line.unitPrice};
            total += line.unitPrice.units() * static_cast<double>(line.quantity);
        }
        (record == &before ? change.before : change.after) = Money::fromUnits(std::min(total, 1e16));
    }
    for (const auto& [key, lines] : pairs) {
        const auto& [old, now] = lines;
        const Message part =
            key.first.empty() ? Message::of(key.second) : Message::plain("%1 (%2)").with(key.second, key.first);
        if (old.quantity != now.quantity) {
            change.lines.push_back(Message::plain("%1: %2 → %3").with(part, old.quantity, now.quantity));
        }
        if (old.quantity > 0 && now.quantity > 0 && old.unitPrice != now.unitPrice) {
            change.lines.push_back(Message::tr("%1: %2 → %3 each").with(part, old.unitPrice, now.unitPrice));
        }
    }
    return change;
}

std::optional<Finding> changeSinceSaving(const DesignFile& file, const Plan& plan) {
    constexpr std::size_t maxNamed = 12;
    BomChange change = file.lastBom ? changeBetween(*file.lastBom, recordOf(plan)) : BomChange();
    if (change.lines.empty()) {
        return std::nullopt;
    }
    if (const std::size_t all = change.lines.size(); all > maxNamed + 1) {
        change.lines.resize(maxNamed);
        change.lines.push_back(Message::tr("and %1 more").with(all - maxNamed));
    }
    Message message = file.editedSinceSaving
                          ? Message::tr("The file was edited after it was saved, and its total went from %2 to %3. %4.")
                          : Message::tr("This version plans the design differently from version %1, which saved it. "
                                        "The total went from %2 to %3. %4.");
    return Finding{.severity = file.editedSinceSaving ? Severity::Note : Severity::Warning,
                   .code = FindingCode::BillChanged,
                   .message =
                       std::move(message).with(file.lastBom->version, change.before, change.after, change.lines)};
}

std::vector<Message> describeUpdate(const CatalogUpdate& update, const Plan& before, const Plan& after) {
    if (update.changes.empty()) {
        return {Message::tr("The design's parts are those of the built-in catalog.")};
    }
    const BomChange bill = changeBetween(recordOf(before), recordOf(after));
    std::vector<Message> lines = update.changes;
    for (const Message& line : bill.lines) {
        lines.push_back(Message::tr("On the bill, %1").with(line));
    }
    lines.push_back(
        (bill.before == bill.after ? Message::tr("The total stays %1.") : Message::tr("The total goes from %1 to %2."))
            .with(bill.before, bill.after));
    return lines;
}

CatalogUpdate catalogUpdate(const Design& design, const Catalog& catalog) {
    CatalogUpdate update{design};
    Catalog own = entriesToKeep(withStrangersAsOwn(design.catalog.entries(), catalog), {});
    own.closedSpeeds.clear();
    update.design.catalog = KeptCatalog(std::move(own));
    Catalog before = withUsedEntries(design, catalog).catalog.entries();
    Catalog after = withUsedEntries(update.design, catalog).catalog.entries();
    if (before == after) {
        return update;
    }
    const std::vector<CatalogSection> old = sectionsOf(before);
    const std::vector<CatalogSection> now = sectionsOf(after);
    for (std::size_t at = 0; at < now.size(); ++at) {
        for (Count index = 0; index < now[at].rows.size(); ++index) {
            const CatalogEntry& entry = now[at].catalogEntry(index);
            const auto same = old[at].find(entry.id);
            const auto changes =
                same ? differences(old[at].rows.at(*same), now[at].rows.at(index)) : std::vector{Message::tr("new")};
            if (!changes.empty()) {
                update.changes.push_back(Message::plain("%1: %2").with(entry.name, changes));
            }
        }
    }
    return update;
}

} // namespace fp
