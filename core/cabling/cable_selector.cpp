#include "core/cabling/cable_selector.h"

#include "core/layout/breakout_legs.h"

#include <algorithm>

namespace fp {
namespace {

/// No catalog entry carries more.
constexpr Count maxLinksInCage = 8;

bool takes(const PortBank& portBank, const std::string& plug) {
    return fitsCage(plug, portBank.cage);
}

bool hasDiscontinuedPart(const CableAssembly& assembly) {
    if (assembly.cable != nullptr) {
        return assembly.length->part.discontinued;
    }
    return std::ranges::any_of(assembly.transceivers,
                               [](const TransceiverOption* transceiver) { return transceiver->part.discontinued; }) ||
           std::ranges::any_of(assembly.fibers, [](const LinkFibers& laid) { return laid.atB->part.discontinued; });
}

/// Lower is better: preferences come first, then parts that are still sold, and then the price.
struct AssemblyRank {
    Count unmetPreferences = 0;
    bool discontinued = false;
    Money price;

    auto operator<=>(const AssemblyRank&) const = default;
};

Count unmetPreferences(const CageGroup& cageGroup, Medium medium) {
    return std::ranges::count_if(cageGroup.linkRuns,
                                 [&](const LinkRun& linkRun) { return !meetsPreference(linkRun.preference, medium); });
}

} // namespace

bool meetsPreference(MediaPreference preference, Medium medium) {
    if (const auto named = namedMedium(preference)) {
        return medium == *named;
    }
    return preference == MediaPreference::Auto || isCopper(medium) == (preference == MediaPreference::PreferCopper);
}

CableSelector::CableSelector(CableOptions cableOptions, const StructuredCabling& structured, const Layout& layout,
                             const Floor& floor)
    : cableOptions_(std::move(cableOptions)), structured_(structured), layout_(layout), floor_(floor) {
    for (const FiberOption& fiber : cableOptions_.fibers) {
        const auto cords = std::ranges::find_if(cableOptions_.fibers, [&](const FiberOption& other) {
            return other.legs == 1 && other.plugsPerEnd == 1 && other.medium == fiber.medium &&
                   other.headConnector == fiber.tailConnector;
        });
        channels_.push_back(cords != cableOptions_.fibers.end()
                                ? ChannelParts{&*cords, trunksOf(structured.panel, fiber.medium, fiber.tailConnector)}
                                : ChannelParts());
    }
}

const CableSelector::Fits& CableSelector::fitsOf(const PortBank& portBank) {
    const auto [entry, isNew] = fits_.try_emplace(&portBank);
    Fits& fits = entry->second;
    if (isNew) {
        for (const CableOption& cable : cableOptions_.cables) {
            fits.heads.push_back(takes(portBank, cable.headPlug));
            fits.tails.push_back(takes(portBank, cable.tailPlug));
        }
        for (const TransceiverOption& transceiver : cableOptions_.transceivers) {
            if (takes(portBank, transceiver.plug)) {
                fits.transceivers.push_back(&transceiver);
            }
        }
    }
    return fits;
}

const CableAssembly* CableSelector::fit(const CageGroup& cageGroup) {
    cageFits_.clear();
    for (const CageUse& cage : cageGroup.cages) {
        if (cage.capacity > maxLinksInCage) {
            return nullptr;
        }
        cageFits_.push_back(&fitsOf(*cage.portBank));
    }
    std::optional<AssemblyRank> bestRank;
    const auto consider = [&](Medium medium, bool (CableSelector::*attempt)(const CageGroup&, std::size_t),
                              std::size_t index) {
        const Count unmet = unmetPreferences(cageGroup, medium);
        if ((bestRank && unmet > bestRank->unmetPreferences) || !(this->*attempt)(cageGroup, index)) {
            return;
        }
        const AssemblyRank rank{
            .unmetPreferences = unmet, .discontinued = hasDiscontinuedPart(trial_), .price = trial_.price};
        if (!bestRank || rank < *bestRank) {
            bestRank = rank;
            trial_.medium = medium;
            std::swap(best_, trial_);
        }
    };
    for (std::size_t index = 0; index < cableOptions_.cables.size(); ++index) {
        consider(cableOptions_.cables[index].medium, &CableSelector::tryCable, index);
    }
    for (std::size_t index = 0; index < cableOptions_.fibers.size(); ++index) {
        consider(cableOptions_.fibers[index].medium, &CableSelector::tryFiber, index);
    }
    return bestRank ? &best_ : nullptr;
}

/// Whether the legs of one breakout cable could reach the lower ends of both links.
bool CableSelector::endTogether(const CageGroup& cageGroup, const LinkRun& one, const LinkRun& other) const {
    const RackId oneRack = layout_.positions[cageGroup.cages[one.a].device].rack;
    const RackId otherRack = layout_.positions[cageGroup.cages[other.a].device].rack;
    return breakoutReachesBoth(layout_, floor_, oneRack, otherRack);
}

/// A straight cable joins one cage to one cage. A splitter joins one cage to cages of a single link each.
bool CableSelector::tryCable(const CageGroup& cageGroup, std::size_t index) {
    const CableOption& cable = cableOptions_.cables[index];
    const auto head = [&](Count cage) {
        return cageFits_[cage]->heads[index] && cageGroup.cages[cage].capacity <= cable.links;
    };
    const auto tail = [&](Count cage) {
        return cageFits_[cage]->tails[index] && cageGroup.cages[cage].capacity <= (cable.isBreakout ? 1 : cable.links);
    };
    const LinkRun& first = cageGroup.linkRuns.front();
    if (cable.isBreakout
            ? !head(first.b)
            : cageGroup.cages.size() > 2 || !((head(first.b) && tail(first.a)) || (head(first.a) && tail(first.b)))) {
        return false;
    }
    Length longest;
    for (const LinkRun& linkRun : cageGroup.linkRuns) {
        if (linkRun.channel || (cable.isBreakout && (linkRun.b != first.b || !tail(linkRun.a)))) {
            return false;
        }
        const auto together = [&](const LinkRun& other) { return endTogether(cageGroup, linkRun, other); };
        if (cable.isBreakout && !std::ranges::all_of(cageGroup.linkRuns, together)) {
            return false;
        }
        longest = std::max(longest, linkRun.routed);
    }
    trial_.cable = &cable;
    trial_.fiber = nullptr;
    trial_.length = cable.covering(longest);
    trial_.price = trial_.length != nullptr ? trial_.length->part.price : Money();
    return trial_.length != nullptr;
}

bool CableSelector::tryFiber(const CageGroup& cageGroup, std::size_t index) {
    const FiberOption& fiber = cableOptions_.fibers[index];
    trial_.cable = nullptr;
    trial_.fiber = &fiber;
    trial_.price = Money();
    if (!layFibers(cageGroup, index)) {
        return false;
    }
    // A link reaches only as far as the weaker of its two modules.
    needs_.assign(cageGroup.cages.size(), Length());
    for (std::size_t at = 0; at < cageGroup.linkRuns.size(); ++at) {
        for (const Count cage : {cageGroup.linkRuns[at].a, cageGroup.linkRuns[at].b}) {
            needs_[cage] = std::max(needs_[cage], trial_.fibers[at].path);
        }
    }
    trial_.transceivers.clear();
    for (std::size_t at = 0; at < cageGroup.cages.size(); ++at) {
        const CageUse& cage = cageGroup.cages[at];
        const auto transceiver = std::ranges::find_if(cageFits_[at]->transceivers, [&](const TransceiverOption* each) {
            return each->medium == fiber.medium && each->links >= cage.capacity && each->reach >= needs_[at] &&
                   each->linksPerFiber == (cage.upper ? fiber.legs : 1) &&
                   each->connector == (cage.upper ? fiber.headConnector : fiber.tailConnector);
        });
        if (transceiver == cageFits_[at]->transceivers.end()) {
            return false;
        }
        trial_.transceivers.push_back(*transceiver);
        trial_.price += (*transceiver)->part.price;
    }
    return true;
}

bool CableSelector::layFibers(const CageGroup& cageGroup, std::size_t index) {
    const FiberOption& fiber = cableOptions_.fibers[index];
    const ChannelParts& channel = channels_[index];
    const Count count = std::ssize(cageGroup.linkRuns);
    trial_.fibers.assign(count, {});
    leaders_.assign(cageGroup.cages.size() * maxLinksInCage, count);
    needs_.assign(count, Length());
    for (Count at = 0; at < count; ++at) {
        const LinkRun& linkRun = cageGroup.linkRuns[at];
        Count& leader = leaders_[(linkRun.b * maxLinksInCage) + (linkRun.place / fiber.legs)];
        leader = fiber.legs == 1 ? at : std::min(leader, at);
        trial_.fibers[at].leader = leader;
        for (Count earlier = leader; earlier < at; ++earlier) {
            if (trial_.fibers[earlier].leader == leader &&
                !endTogether(cageGroup, linkRun, cageGroup.linkRuns[earlier])) {
                return false;
            }
        }
        needs_[leader] = std::max(needs_[leader], linkRun.channel ? linkRun.channel->bCord : linkRun.routed);
    }
    for (Count at = 0; at < count; ++at) {
        LinkFibers& laid = trial_.fibers[at];
        laid.atB = fiber.covering(needs_[laid.leader]);
        if (laid.atB == nullptr) {
            return false;
        }
        laid.path = laid.atB->length;
        trial_.price += laid.leader == at ? laid.atB->part.price : Money();
        if (const auto& stretches = cageGroup.linkRuns[at].channel) {
            laid.aCord = channel.cords == nullptr ? nullptr : channel.cords->covering(stretches->aCord);
            if (stretches->circuit != nullptr) {
                if (laid.aCord == nullptr || fiber.medium != Medium::Smf ||
                    fiber.headConnector != stretches->circuit->connector) {
                    return false;
                }
                laid.path += laid.aCord->length;
                trial_.price += laid.aCord->part.price;
                continue;
            }
            laid.trunk = channel.trunks.covering(stretches->trunk);
            if (laid.aCord == nullptr || laid.trunk == nullptr) {
                return false;
            }
            laid.jumper = structured_.crossConnect ? &channel.cords->lengths.front() : nullptr;
            laid.path +=
                laid.aCord->length + laid.trunk->length + (laid.jumper != nullptr ? laid.jumper->length : Length());
            trial_.price += laid.aCord->part.price + laid.trunk->part.price / structured_.panel.linksPerTrunk;
        }
    }
    return true;
}

} // namespace fp
