#include "core/cabling/cable_bom_builder.h"

#include <algorithm>

namespace fp {

Ledger::Ledger(const CablingRequest& request, FabricId fabric, Cabling& cabling)
    : request_(request), fabric_(fabric), cabling_(cabling) {}

CablingPartId Ledger::idOf(const Part& part, Medium medium, std::optional<Length> length) {
    CablingPartId& id = parts_[&part];
    if (!id.valid()) {
        const Category category = !length                     ? Category::Transceiver
                                  : needsTransceivers(medium) ? Category::Fiber
                                                              : Category::Cable;
        id = cabling_.parts.add({fabric_, category, part, medium, length});
    }
    return id;
}

Share Ledger::shareOf(const SoldLength& sold, Medium medium, Count among) {
    return {idOf(sold.part, medium, sold.length), among};
}

CableKindId Ledger::kindOf(const Carriage& carriage) {
    if (!lastKind_.valid() || static_cast<const Carriage&>(cabling_.kinds[lastKind_]) != carriage) {
        CableKindId& id = kinds_[carriage];
        lastKind_ = id = id.valid() ? id : cabling_.kinds.add({carriage});
    }
    return lastKind_;
}

void Ledger::buy(CablingPartId part, Count quantity) {
    CablingPart& bought = cabling_.parts[part];
    const Basics& basics = request_.catalog.base();
    const Weight perMetre = isCopper(bought.medium) ? basics.copperWeightPerMetre : basics.fibreWeightPerMetre;
    bought.quantity += quantity;
    cabling_.weight += perMetre * bought.length.value_or(Length()).steps() / 1000 * quantity;
}

void Ledger::draw(DeviceId device, Power power) {
    cabling_.optics += power;
    if (isSwitch(request_.wiring.devices[device].role)) {
        cabling_.switchOptics[request_.layout.seats[device].rack] += power;
    }
}

void Ledger::carry(LinkId link, const Carriage& carriage) {
    const CableKindId kind = cabling_.runs[link].kind = kindOf(carriage);
    ++cabling_.kinds[kind].links[request_.wiring.links[link].linkClass];
}

void Ledger::enter(const Harness& harness, const Fitting& fitting) {
    inCage_.assign(harness.cages.size(), 0);
    for (const Strand& strand : harness.strands) {
        if (installed(strand.link)) {
            ++inCage_[strand.a];
            ++inCage_[strand.b];
            cabling_.runs[strand.link].millimetres = static_cast<std::int32_t>(strand.routed.steps());
        }
    }
    fitting.cable != nullptr ? enterCable(harness, fitting) : enterFibres(harness, fitting);
}

void Ledger::enterCable(const Harness& harness, const Fitting& fitting) {
    const Count head = harness.strands.front().b;
    if (inCage_[head] == 0) {
        return;
    }
    const KitCable& cable = *fitting.cable;
    Carriage carriage{fabric_, cable.medium, fitting.length->length,
                      cable.splitter                     ? CableForm::Splitter
                      : harness.cages[head].capacity > 1 ? CableForm::Twin
                                                         : CableForm::Single};
    carriage.pieces[Piece::Cable] = shareOf(*fitting.length, cable.medium, inCage_[head]);
    buy(carriage.pieces[Piece::Cable].part);
    for (Count cage = 0; cage < std::ssize(inCage_); ++cage) {
        if (inCage_[cage] > 0) {
            draw(harness.cages[cage].device, cage == head ? cable.headPower : cable.tailPower);
        }
    }
    for (const Strand& strand : harness.strands) {
        if (installed(strand.link)) {
            carry(strand.link, carriage);
        }
    }
}

void Ledger::enterFibres(const Harness& harness, const Fitting& fitting) {
    const Medium medium = fitting.medium;
    const auto moduleIn = [&](Count cage) {
        return Share{idOf(fitting.modules[cage]->part, medium, {}), inCage_[cage]};
    };
    for (Count cage = 0; cage < std::ssize(inCage_); ++cage) {
        if (inCage_[cage] > 0) {
            buy(moduleIn(cage).part);
            draw(harness.cages[cage].device, fitting.modules[cage]->power);
        }
    }
    onFibre_.assign(harness.strands.size(), 0);
    for (std::size_t at = 0; at < harness.strands.size(); ++at) {
        const StrandFibres& laid = fitting.fibres[at];
        if (installed(harness.strands[at].link) && onFibre_[laid.leader]++ == 0) {
            buy(shareOf(*laid.atB, medium).part);
        }
    }
    for (std::size_t at = 0; at < harness.strands.size(); ++at) {
        const Strand& strand = harness.strands[at];
        const StrandFibres& laid = fitting.fibres[at];
        const Count legs = fitting.fibre->legs;
        Carriage carriage{fabric_, medium, laid.path,
                          laid.trunk != nullptr ? CableForm::Trunk
                          : strand.channel      ? CableForm::Circuit
                          : legs > 1            ? CableForm::SplitFibre
                                                : CableForm::Single,
                          legs};
        if (installed(strand.link)) {
            carriage.pieces[Piece::AModule] = moduleIn(strand.a);
            carriage.pieces[Piece::BModule] = moduleIn(strand.b);
            carriage.pieces[laid.trunk != nullptr ? Piece::BCord : Piece::Cable] =
                shareOf(*laid.atB, medium, onFibre_[laid.leader]);
            for (const auto& [piece, cord] :
                 {std::pair(Piece::ACord, laid.aCord), std::pair(Piece::Jumper, laid.jumper)}) {
                if (cord != nullptr) {
                    carriage.pieces[piece] = shareOf(*cord, medium);
                    buy(carriage.pieces[piece].part);
                }
            }
        }
        if (laid.trunk != nullptr) {
            waiting_.push_back({strand.link, carriage, laid.trunk});
        } else if (installed(strand.link)) {
            carry(strand.link, carriage);
        }
    }
}

CableKindId Ledger::kindAlone(const Fitting& fitting) {
    const SoldLength& sold = fitting.cable != nullptr ? *fitting.length : *fitting.fibres.front().atB;
    Carriage carriage{fabric_, fitting.medium, sold.length};
    carriage.pieces[Piece::Cable] = shareOf(sold, fitting.medium);
    if (fitting.cable == nullptr) {
        carriage.pieces[Piece::AModule] = {idOf(fitting.modules.front()->part, fitting.medium, {})};
        carriage.pieces[Piece::BModule] = {idOf(fitting.modules.back()->part, fitting.medium, {})};
    }
    return kindOf(carriage);
}

void Ledger::enterAlone(CableKindId kind, Count links) {
    for (const Share& share : cabling_.kinds[kind].pieces) {
        if (share.part.valid()) {
            buy(share.part, links);
        }
    }
}

/// A link keeps the trunk that it has at the final size, and interim links get others, so that no trunk is renamed.
std::vector<Ledger::Trunk> Ledger::bundleIntoTrunks() {
    struct RackPair {
        std::int32_t lastNumber = 0;
        std::map<std::int32_t, std::size_t> numbered;    ///< The trunks of the final size.
        std::map<std::string_view, std::size_t> filling; ///< The others, by their part.
    };
    const auto* finalTrunks = request_.finalTrunks;
    const std::int32_t lastFinalNumber = finalTrunks != nullptr ? std::ranges::max(*finalTrunks) : 0;
    const Count linksPerTrunk = request_.ports[fabric_].structured.panel.linksPerTrunk;
    std::ranges::sort(waiting_, {}, &Waiting::link);
    std::vector<Trunk> trunks;
    std::map<std::pair<RackId, RackId>, RackPair> pairs;
    for (Waiting& waiting : waiting_) {
        const Link& link = request_.wiring.links[waiting.link];
        const auto racks = std::minmax(request_.layout.seats[link.a].rack, request_.layout.seats[link.b].rack);
        RackPair& pair = pairs.try_emplace(racks, RackPair{.lastNumber = lastFinalNumber}).first->second;
        if (const std::int32_t number = finalTrunks != nullptr ? (*finalTrunks)[waiting.link] : 0; number > 0) {
            const auto [numbered, isNew] = pair.numbered.try_emplace(number, trunks.size());
            if (isNew) {
                trunks.push_back({.number = number, .part = waiting.trunk->part.id});
            }
            if (Trunk& trunk = trunks[numbered->second]; trunk.part == waiting.trunk->part.id) {
                trunk.links.push_back(&waiting);
                continue;
            }
        }
        const auto [filling, isNew] = pair.filling.try_emplace(waiting.trunk->part.id);
        if (isNew || std::ssize(trunks[filling->second].links) == linksPerTrunk) {
            filling->second = trunks.size();
            trunks.push_back({.number = ++pair.lastNumber, .part = waiting.trunk->part.id});
        }
        trunks[filling->second].links.push_back(&waiting);
    }
    return trunks;
}

void Ledger::close() {
    if (waiting_.empty()) {
        return;
    }
    if (cabling_.trunks.empty()) {
        cabling_.trunks = IdVector<LinkId, std::int32_t>(cabling_.runs.size());
    }
    std::vector<Trunk> trunks = bundleIntoTrunks();
    for (Trunk& trunk : trunks) {
        std::erase_if(trunk.links, [&](const Waiting* waiting) { return !installed(waiting->link); });
        for (Waiting* waiting : trunk.links) {
            const Share share = shareOf(*waiting->trunk, waiting->carriage.medium, std::ssize(trunk.links));
            buy(share.part, waiting == trunk.links.front() ? 1 : 0);
            waiting->carriage.pieces[Piece::Cable] = share;
            cabling_.trunks[waiting->link] = trunk.number;
            carry(waiting->link, waiting->carriage);
        }
    }
}

} // namespace fp
