#include "core/cabling/cable_selector.h"

#include "core/layout/breakout_legs.h"

#include <algorithm>

namespace fp {
namespace {

/// No catalog entry carries more.
constexpr Count mostLinksInCage = 8;

bool takes(const Socket& socket, const std::string& plug) {
    return fitsCage(plug, socket.cage);
}

bool hasDiscontinuedPart(const Fitting& fitting) {
    if (fitting.cable != nullptr) {
        return fitting.length->part.discontinued;
    }
    return std::ranges::any_of(fitting.modules, [](const KitModule* module) { return module->part.discontinued; }) ||
           std::ranges::any_of(fitting.fibres, [](const StrandFibres& laid) { return laid.atB->part.discontinued; });
}

/// Lower is better: preferences come first, then parts that are still sold, and then the price.
struct FittingRank {
    Count unmetWishes = 0;
    bool discontinued = false;
    Money price;

    auto operator<=>(const FittingRank&) const = default;
};

Count unmetWishes(const Harness& harness, Medium medium) {
    return std::ranges::count_if(harness.strands,
                                 [&](const Strand& strand) { return !meetsWish(strand.wish, medium); });
}

} // namespace

bool meetsWish(MediaWish wish, Medium medium) {
    if (const auto named = namedMedium(wish)) {
        return medium == *named;
    }
    return wish == MediaWish::Auto || isCopper(medium) == (wish == MediaWish::PreferCopper);
}

Fitter::Fitter(Kit kit, const StructuredCabling& structured, const Layout& layout, const Floor& floor)
    : kit_(std::move(kit)), structured_(structured), layout_(layout), floor_(floor) {
    for (const KitFibre& fibre : kit_.fibres) {
        const auto cords = std::ranges::find_if(kit_.fibres, [&](const KitFibre& other) {
            return other.legs == 1 && other.plugsPerEnd == 1 && other.medium == fibre.medium &&
                   other.headConnector == fibre.tailConnector;
        });
        channels_.push_back(cords != kit_.fibres.end()
                                ? ChannelParts{&*cords, trunksOf(structured.panel, fibre.medium, fibre.tailConnector)}
                                : ChannelParts());
    }
}

const Fitter::Fits& Fitter::fitsOf(const Socket& socket) {
    const auto [entry, isNew] = fits_.try_emplace(&socket);
    Fits& fits = entry->second;
    if (isNew) {
        for (const KitCable& cable : kit_.cables) {
            fits.heads.push_back(takes(socket, cable.headPlug));
            fits.tails.push_back(takes(socket, cable.tailPlug));
        }
        for (const KitModule& module : kit_.modules) {
            if (takes(socket, module.plug)) {
                fits.modules.push_back(&module);
            }
        }
    }
    return fits;
}

const Fitting* Fitter::fit(const Harness& harness) {
    cageFits_.clear();
    for (const CageUse& cage : harness.cages) {
        if (cage.capacity > mostLinksInCage) {
            return nullptr;
        }
        cageFits_.push_back(&fitsOf(*cage.socket));
    }
    std::optional<FittingRank> bestRank;
    const auto consider = [&](Medium medium, bool (Fitter::*attempt)(const Harness&, std::size_t), std::size_t index) {
        const Count unmet = unmetWishes(harness, medium);
        if ((bestRank && unmet > bestRank->unmetWishes) || !(this->*attempt)(harness, index)) {
            return;
        }
        const FittingRank rank{
            .unmetWishes = unmet, .discontinued = hasDiscontinuedPart(trial_), .price = trial_.price};
        if (!bestRank || rank < *bestRank) {
            bestRank = rank;
            trial_.medium = medium;
            std::swap(best_, trial_);
        }
    };
    for (std::size_t index = 0; index < kit_.cables.size(); ++index) {
        consider(kit_.cables[index].medium, &Fitter::tryCable, index);
    }
    for (std::size_t index = 0; index < kit_.fibres.size(); ++index) {
        consider(kit_.fibres[index].medium, &Fitter::tryFibre, index);
    }
    return bestRank ? &best_ : nullptr;
}

/// Whether the legs of one breakout cable could reach the lower ends of both links.
bool Fitter::endTogether(const Harness& harness, const Strand& one, const Strand& other) const {
    const RackId oneRack = layout_.seats[harness.cages[one.a].device].rack;
    const RackId otherRack = layout_.seats[harness.cages[other.a].device].rack;
    return breakoutReachesBoth(layout_, floor_, oneRack, otherRack);
}

/// A straight cable joins one cage to one cage. A splitter joins one cage to cages of a single link each.
bool Fitter::tryCable(const Harness& harness, std::size_t index) {
    const KitCable& cable = kit_.cables[index];
    const auto head = [&](Count cage) {
        return cageFits_[cage]->heads[index] && harness.cages[cage].capacity <= cable.links;
    };
    const auto tail = [&](Count cage) {
        return cageFits_[cage]->tails[index] && harness.cages[cage].capacity <= (cable.splitter ? 1 : cable.links);
    };
    const Strand& first = harness.strands.front();
    if (cable.splitter
            ? !head(first.b)
            : harness.cages.size() > 2 || !((head(first.b) && tail(first.a)) || (head(first.a) && tail(first.b)))) {
        return false;
    }
    Length longest;
    for (const Strand& strand : harness.strands) {
        if (strand.channel || (cable.splitter && (strand.b != first.b || !tail(strand.a)))) {
            return false;
        }
        const auto together = [&](const Strand& other) { return endTogether(harness, strand, other); };
        if (cable.splitter && !std::ranges::all_of(harness.strands, together)) {
            return false;
        }
        longest = std::max(longest, strand.routed);
    }
    trial_.cable = &cable;
    trial_.fibre = nullptr;
    trial_.length = cable.covering(longest);
    trial_.price = trial_.length != nullptr ? trial_.length->part.price : Money();
    return trial_.length != nullptr;
}

bool Fitter::tryFibre(const Harness& harness, std::size_t index) {
    const KitFibre& fibre = kit_.fibres[index];
    trial_.cable = nullptr;
    trial_.fibre = &fibre;
    trial_.price = Money();
    if (!layFibres(harness, index)) {
        return false;
    }
    // A link reaches only as far as the weaker of its two modules.
    needs_.assign(harness.cages.size(), Length());
    for (std::size_t at = 0; at < harness.strands.size(); ++at) {
        for (const Count cage : {harness.strands[at].a, harness.strands[at].b}) {
            needs_[cage] = std::max(needs_[cage], trial_.fibres[at].path);
        }
    }
    trial_.modules.clear();
    for (std::size_t at = 0; at < harness.cages.size(); ++at) {
        const CageUse& cage = harness.cages[at];
        const auto module = std::ranges::find_if(cageFits_[at]->modules, [&](const KitModule* each) {
            return each->medium == fibre.medium && each->links >= cage.capacity && each->reach >= needs_[at] &&
                   each->linksPerFibre == (cage.upper ? fibre.legs : 1) &&
                   each->connector == (cage.upper ? fibre.headConnector : fibre.tailConnector);
        });
        if (module == cageFits_[at]->modules.end()) {
            return false;
        }
        trial_.modules.push_back(*module);
        trial_.price += (*module)->part.price;
    }
    return true;
}

bool Fitter::layFibres(const Harness& harness, std::size_t index) {
    const KitFibre& fibre = kit_.fibres[index];
    const ChannelParts& channel = channels_[index];
    const Count count = std::ssize(harness.strands);
    trial_.fibres.assign(count, {});
    leaders_.assign(harness.cages.size() * mostLinksInCage, count);
    needs_.assign(count, Length());
    for (Count at = 0; at < count; ++at) {
        const Strand& strand = harness.strands[at];
        Count& leader = leaders_[(strand.b * mostLinksInCage) + (strand.place / fibre.legs)];
        leader = fibre.legs == 1 ? at : std::min(leader, at);
        trial_.fibres[at].leader = leader;
        for (Count earlier = leader; earlier < at; ++earlier) {
            if (trial_.fibres[earlier].leader == leader && !endTogether(harness, strand, harness.strands[earlier])) {
                return false;
            }
        }
        needs_[leader] = std::max(needs_[leader], strand.channel ? strand.channel->bCord : strand.routed);
    }
    for (Count at = 0; at < count; ++at) {
        StrandFibres& laid = trial_.fibres[at];
        laid.atB = fibre.covering(needs_[laid.leader]);
        if (laid.atB == nullptr) {
            return false;
        }
        laid.path = laid.atB->length;
        trial_.price += laid.leader == at ? laid.atB->part.price : Money();
        if (const auto& stretches = harness.strands[at].channel) {
            laid.aCord = channel.cords == nullptr ? nullptr : channel.cords->covering(stretches->aCord);
            if (stretches->circuit != nullptr) {
                if (laid.aCord == nullptr || fibre.medium != Medium::Smf ||
                    fibre.headConnector != stretches->circuit->connector) {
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
