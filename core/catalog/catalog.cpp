#include "core/catalog/catalog.h"

#include "core/catalog/sections.h"

#include <algorithm>
#include <stdexcept>

namespace fp {

/// Generated from the files of resources/catalog.
std::string_view genericCatalogJson();
std::string_view vendorCatalogJson();

namespace {

template <class Entry>
void overlay(const std::vector<Entry>& kept, std::vector<Entry>& base) {
    for (const Entry& entry : kept) {
        const Entry* same = findById(base, entry.id);
        (same == nullptr ? base.emplace_back() : base[same - base.data()]) = entry;
    }
}

/// The kept entries come first and in their own order, since the first that serves is taken.
template <class Entry>
void putFirst(const std::vector<Entry>& kept, std::vector<Entry>& base) {
    std::erase_if(base, [&](const Entry& entry) { return findById(kept, entry.id) != nullptr; });
    base.insert(base.begin(), kept.begin(), kept.end());
}

void withdraw(const Catalog& kept, Catalog& base) {
    const auto close = [&](std::vector<std::string>& speeds) {
        std::erase_if(speeds, [&](const std::string& speed) { return hasSpeed(kept.closedSpeeds, speed); });
    };
    for (CableSpec& cable : base.cables) {
        close(cable.speeds);
    }
    for (NicSpec& nic : base.nics) {
        close(nic.speeds);
    }
    for (TransceiverSpec& transceiver : base.transceivers) {
        for (TransceiverMode& mode : transceiver.modes) {
            close(mode.speeds);
        }
    }
    std::erase_if(base.fibers, [&](const FiberSpec& fiber) {
        return !kept.closedSpeeds.empty() && std::ranges::any_of(kept.fibers, [&](const FiberSpec& other) {
            return other.medium == fiber.medium && other.connector == fiber.connector;
        });
    });
}

} // namespace

template <>
std::span<const Choice> choices<Protocol>() {
    static const std::vector<Choice> all = {{"infiniband", Message::plain("InfiniBand")},
                                            {"ethernet", Message::plain("Ethernet")}};
    return all;
}

template <>
std::span<const Choice> choices<PortUse>() {
    static const std::vector<Choice> all = {{"main", Message::tr("Main")},
                                            {"uplink", Message::tr("Uplinks only")},
                                            {"manager", Message::tr("Subnet manager")},
                                            {"auxiliary", Message::tr("Storage and in-band")},
                                            {"bmc", Message::tr("BMC")}};
    return all;
}

const MediumOffer* SpeedSpec::offer(Medium medium) const {
    const auto found = std::ranges::find(media, medium, &MediumOffer::medium);
    return found == media.end() ? nullptr : &*found;
}

bool TransceiverSpec::takes(const FiberSpec& fiber) const {
    const auto fits = [&](const TransceiverMode& mode) { return connectorIn(mode) == fiber.connector; };
    return medium == fiber.medium && std::ranges::any_of(modes, fits);
}

const BreakoutRule* breakoutOf(const SwitchSpec& spec, std::string_view speed, std::string_view hostSpeed) {
    const auto found = std::ranges::find_if(spec.breakouts, [&](const BreakoutRule& breakout) {
        return sameKeyword(breakout.speed, speed) && sameKeyword(breakout.hostSpeed, hostSpeed);
    });
    return found == spec.breakouts.end() ? nullptr : &*found;
}

bool hasSpeed(std::span<const std::string> speeds, std::string_view speed) {
    return std::ranges::any_of(speeds, [&](const std::string& id) { return sameKeyword(id, speed); });
}

const PortSet* portsAt(std::span<const PortSet> sets, PortUse use, std::string_view speed) {
    const auto found =
        std::ranges::find_if(sets, [&](const PortSet& set) { return set.use == use && hasSpeed(set.speeds, speed); });
    return found == sets.end() ? nullptr : &*found;
}

const Catalog& builtInCatalog() {
    static const Catalog catalog = [] {
        constexpr Count deepest = 16;
        Catalog all;
        for (const std::string_view text : {genericCatalogJson(), vendorCatalogJson()}) {
            const auto root = parseJson(std::string(text), deepest);
            if (const auto problem = root ? readCatalog(*root, all) : root.error()) {
                throw std::logic_error(
                    Message::plain("The built-in catalog, line %1: %2").with(problem->line, problem->message).render());
            }
        }
        return all;
    }();
    return catalog;
}

Catalog merged(const Catalog& kept, Catalog base) {
    withdraw(kept, base);
    putFirst(kept.defaultsSection, base.defaultsSection);
    overlay(kept.speeds, base.speeds);
    overlay(kept.racks, base.racks);
    overlay(kept.managers, base.managers);
    overlay(kept.panels, base.panels);
    putFirst(kept.circuitSwitches, base.circuitSwitches);
    overlay(kept.cages, base.cages);
    overlay(kept.switches, base.switches);
    overlay(kept.nodes, base.nodes);
    // Where a speed is closed the kept order decides. Elsewhere a changed entry keeps its place.
    const auto order = [&](const auto& entries, auto& into) {
        kept.closedSpeeds.empty() ? overlay(entries, into) : putFirst(entries, into);
    };
    order(kept.nics, base.nics);
    order(kept.cables, base.cables);
    order(kept.transceivers, base.transceivers);
    order(kept.fibers, base.fibers);
    base.closedSpeeds = kept.closedSpeeds;
    return base;
}

} // namespace fp
