// Collects the catalog's vendor cables, transceivers and fibers for one speed.

#include "core/catalog/cable_options.h"
#include "core/catalog/catalog_index.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace fp {
namespace {

std::string connectorOfPlug(const Catalog& catalog, const std::string& plug) {
    // A cage lists its own plug first, and then the older plugs that it also accepts.
    const auto cage = std::ranges::find_if(catalog.cages,
                                           [&](const CageSpec& each) { return sameKeyword(each.takes.front(), plug); });
    return cage == catalog.cages.end() ? upperCase(plug) : cage->connector;
}

/// Returns the connectors of both ends as the BOM shows them, such as "OSFP – 2 × QSFP56".
std::string connectorsOf(const Catalog& catalog, const CableSpec& spec) {
    std::string head = connectorOfPlug(catalog, spec.headPlug);
    const std::string tail = connectorOfPlug(catalog, spec.tailPlug);
    if (spec.isBreakout) {
        return fmt::format("{} – {} × {}", head, spec.links, tail);
    }
    if (head != tail) {
        return fmt::format("{} – {}", head, tail);
    }
    return head;
}

/// Adds the lengths of `spec`. Where a length is already in stock, the preferred part stays.
void addLengths(StockLengths& stock, const SoldByLength& spec, const std::string& connector) {
    for (std::size_t index = 0; index < spec.lengths.size(); ++index) {
        stock.lengths.push_back({.length = spec.lengths[index], .part = partOf(spec, index, connector)});
    }
    std::ranges::stable_sort(stock.lengths, {}, [](const StockLength& each) {
        return std::tuple(each.length, each.part.discontinued, each.part.price);
    });
    const auto repeats = std::ranges::unique(stock.lengths, {}, &StockLength::length);
    stock.lengths.erase(repeats.begin(), repeats.end());
}

CableOption cableOptionOf(const Catalog& catalog, const CableSpec& spec) {
    CableOption cable;
    cable.medium = spec.medium;
    cable.headPlug = spec.headPlug;
    cable.tailPlug = spec.tailPlug;
    cable.links = spec.links;
    cable.isBreakout = spec.isBreakout;
    cable.headPower = spec.headPower;
    cable.tailPower = spec.tailPower;
    addLengths(cable, spec, connectorsOf(catalog, spec));
    return cable;
}

/// Cables that agree in all of this fit the same links, as far as their lengths allow.
struct CableShape {
    Medium medium = Medium::Dac;
    std::string headPlug;
    std::string tailPlug;
    Count links = 1;
    bool isBreakout = false;

    auto operator<=>(const CableShape&) const = default;
};

/// Among interchangeable cables, the lowest rank is chosen: still sold, then cheapest, then first in the catalog.
struct CableRank {
    bool discontinued = false;
    Money price;
    std::size_t position = 0;

    auto operator<=>(const CableRank&) const = default;
};

/// Returns the cables that would be chosen for some length, in catalog order.
std::vector<CableOption> competitiveCables(const Catalog& catalog, const std::string& speed) {
    std::map<CableShape, std::map<Length, CableRank, std::greater<>>> bestByLength;
    for (std::size_t position = 0; position < catalog.cables.size(); ++position) {
        const CableSpec& spec = catalog.cables[position];
        if (!containsKeyword(spec.speeds, speed)) {
            continue;
        }
        auto& best = bestByLength[{.medium = spec.medium,
                                   .headPlug = spec.headPlug,
                                   .tailPlug = spec.tailPlug,
                                   .links = spec.links,
                                   .isBreakout = spec.isBreakout}];
        for (const Length length : spec.lengths) {
            const CableRank rank{
                .discontinued = spec.discontinued, .price = spec.priceAt(length), .position = position};
            CableRank& bestSoFar = best.try_emplace(length, rank).first->second;
            bestSoFar = std::min(bestSoFar, rank);
        }
    }

    // A longer cable can always replace a shorter one, so a length counts only if it beats all the longer ones.
    std::set<std::size_t> positions;
    for (const auto& [shape, longestFirst] : bestByLength) {
        std::optional<CableRank> bestLonger;
        for (const auto& [length, rank] : longestFirst) {
            if (!bestLonger || rank < *bestLonger) {
                bestLonger = rank;
                positions.insert(rank.position);
            }
        }
    }

    std::vector<CableOption> cables;
    for (const std::size_t position : positions) {
        cables.push_back(cableOptionOf(catalog, catalog.cables[position]));
    }
    return cables;
}

/// Returns whether `one` works wherever `other` does.
bool canReplace(const TransceiverOption& one, const TransceiverOption& other) {
    return one.medium == other.medium && one.linksPerFiber == other.linksPerFiber && one.links >= other.links &&
           one.reach >= other.reach && one.plug == other.plug && one.connector == other.connector;
}

/// Adds the transceivers in order of preference, without those that an earlier one can always replace.
void addTransceivers(CableOptions& cableOptions, const Catalog& catalog) {
    for (const TransceiverSpec& spec : catalog.transceivers) {
        for (const TransceiverMode& mode : spec.modes) {
            if (containsKeyword(mode.speeds, cableOptions.speed)) {
                cableOptions.transceivers.push_back({.part = partOf(spec, connectorOfPlug(catalog, spec.plug)),
                                                     .medium = spec.medium,
                                                     .plug = spec.plug,
                                                     .connector = spec.connectorIn(mode),
                                                     .links = mode.links,
                                                     .linksPerFiber = mode.linksPerFiber,
                                                     .reach = spec.reach,
                                                     .power = spec.power});
            }
        }
    }
    cableOptions.sortTransceivers();

    std::vector<TransceiverOption> competitive;
    for (TransceiverOption& transceiver : cableOptions.transceivers) {
        const auto replacesIt = [&](const TransceiverOption& earlier) { return canReplace(earlier, transceiver); };
        if (std::ranges::none_of(competitive, replacesIt)) {
            competitive.push_back(std::move(transceiver));
        }
    }
    cableOptions.transceivers = std::move(competitive);
}

void addFiber(CableOptions& cableOptions, const FiberSpec& spec) {
    auto same = std::ranges::find_if(cableOptions.fibers, [&](const FiberOption& fiber) {
        return fiber.medium == spec.medium && fiber.headConnector == spec.connector && fiber.legs == spec.legs;
    });
    if (same == cableOptions.fibers.end()) {
        same = cableOptions.fibers.emplace(same);
        same->medium = spec.medium;
        same->headConnector = spec.connector;
        same->tailConnector = spec.connector;
        same->legs = spec.legs;
        same->plugsPerEnd = spec.plugsPerEnd;
    }
    addLengths(*same, spec, spec.connector);
}

CableOptions collectOptions(const Catalog& catalog, const std::string& speed) {
    CableOptions cableOptions{.speed = speed, .cables = competitiveCables(catalog, speed)};
    addTransceivers(cableOptions, catalog);
    for (const FiberSpec& spec : catalog.fibers) {
        const auto acceptsFiber = [&](const TransceiverOption& transceiver) {
            return transceiver.medium == spec.medium && transceiver.connector == spec.connector;
        };
        if (std::ranges::any_of(cableOptions.transceivers, acceptsFiber)) {
            addFiber(cableOptions, spec);
        }
    }
    return cableOptions;
}

} // namespace

CableOptions vendorCableOptions(const Catalog& catalog, const std::string& speed) {
    const auto collect = [&] { return collectOptions(catalog, speed); };
    if (const auto& index = catalog.index.get()) {
        return index->cableOptions.get(speed, collect);
    }
    return collect();
}

} // namespace fp
