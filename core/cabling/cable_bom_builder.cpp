#include "core/cabling/cable_bom_builder.h"

#include <algorithm>

namespace fp {

CableBomBuilder::CableBomBuilder(const CablingRequest& request, FabricId fabric, Cabling& cabling)
    : request_(request), fabric_(fabric), cabling_(cabling) {}

CablingPartId CableBomBuilder::idOf(const Part& part, Medium medium, std::optional<Length> length) {
    CablingPartId& id = parts_[&part];
    if (!id.valid()) {
        const Category category = !length                     ? Category::Transceiver
                                  : needsTransceivers(medium) ? Category::Fiber
                                                              : Category::Cable;
        id = cabling_.parts.add({fabric_, category, part, medium, length});
    }
    return id;
}

Share CableBomBuilder::shareOf(const StockLength& sold, Medium medium, Count among) {
    return {idOf(sold.part, medium, sold.length), among};
}

CableKindId CableBomBuilder::kindOf(const LinkMedia& linkMedia) {
    if (!lastKind_.valid() || static_cast<const LinkMedia&>(cabling_.kinds[lastKind_]) != linkMedia) {
        CableKindId& id = kinds_[linkMedia];
        lastKind_ = id = id.valid() ? id : cabling_.kinds.add({linkMedia});
    }
    return lastKind_;
}

void CableBomBuilder::buy(CablingPartId part, Count quantity) {
    CablingPart& bought = cabling_.parts[part];
    const CatalogDefaults& defaults = request_.catalog.defaults();
    const Weight perMeter = isCopper(bought.medium) ? defaults.copperWeightPerMeter : defaults.fiberWeightPerMeter;
    bought.quantity += quantity;
    cabling_.weight += perMeter * bought.length.value_or(Length()).steps() / 1000 * quantity;
}

void CableBomBuilder::draw(DeviceId device, Power power) {
    cabling_.optics += power;
    if (isSwitch(request_.wiring.devices[device].role)) {
        cabling_.switchOptics[request_.layout.positions[device].rack] += power;
    }
}

void CableBomBuilder::carry(LinkId link, const LinkMedia& linkMedia) {
    const CableKindId kind = kindOf(linkMedia);
    cabling_.linkKinds[link] = kind;
    ++cabling_.kinds[kind].links[request_.wiring.links[link].linkClass];
}

void CableBomBuilder::shareCable(LinkId link, SharedCableId& cable) {
    if (cabling_.sharedCables.empty()) {
        cabling_.sharedCables = IdVector<LinkId, SharedCableId>(cabling_.linkKinds.size());
    }
    if (!cable.valid()) {
        cable = SharedCableId(cabling_.sharedCableCount++);
    }
    cabling_.sharedCables[link] = cable;
}

void CableBomBuilder::enter(const CageGroup& cageGroup, const CableAssembly& assembly) {
    inCage_.assign(cageGroup.cages.size(), 0);
    for (const LinkRun& linkRun : cageGroup.linkRuns) {
        if (installed(linkRun.link)) {
            ++inCage_[linkRun.a];
            ++inCage_[linkRun.b];
        }
    }
    assembly.cable != nullptr ? enterCable(cageGroup, assembly) : enterFibers(cageGroup, assembly);
}

void CableBomBuilder::enterCable(const CageGroup& cageGroup, const CableAssembly& assembly) {
    const Count head = cageGroup.linkRuns.front().b;
    if (inCage_[head] == 0) {
        return;
    }
    const CableOption& cable = *assembly.cable;
    LinkMedia linkMedia{fabric_, cable.medium, assembly.length->length,
                        cable.isBreakout                     ? CableForm::Breakout
                        : cageGroup.cages[head].capacity > 1 ? CableForm::Twin
                                                             : CableForm::Single};
    linkMedia.pieces[Piece::Cable] = shareOf(*assembly.length, cable.medium, inCage_[head]);
    buy(linkMedia.pieces[Piece::Cable].part);
    for (Count cage = 0; cage < std::ssize(inCage_); ++cage) {
        if (inCage_[cage] > 0) {
            draw(cageGroup.cages[cage].device, cage == head ? cable.headPower : cable.tailPower);
        }
    }
    SharedCableId shared;
    for (const LinkRun& linkRun : cageGroup.linkRuns) {
        if (installed(linkRun.link)) {
            carry(linkRun.link, linkMedia);
            if (linkMedia.form != CableForm::Single) {
                shareCable(linkRun.link, shared);
            }
        }
    }
}

void CableBomBuilder::enterFibers(const CageGroup& cageGroup, const CableAssembly& assembly) {
    const Medium medium = assembly.medium;
    const auto transceiverIn = [&](Count cage) {
        return Share{idOf(assembly.transceivers[cage]->part, medium, {}), inCage_[cage]};
    };
    for (Count cage = 0; cage < std::ssize(inCage_); ++cage) {
        if (inCage_[cage] > 0) {
            buy(transceiverIn(cage).part);
            draw(cageGroup.cages[cage].device, assembly.transceivers[cage]->power);
        }
    }
    onFiber_.assign(cageGroup.linkRuns.size(), 0);
    breakoutFibers_.assign(cageGroup.linkRuns.size(), SharedCableId());
    for (std::size_t at = 0; at < cageGroup.linkRuns.size(); ++at) {
        const LinkFibers& laid = assembly.fibers[at];
        if (installed(cageGroup.linkRuns[at].link) && onFiber_[laid.leader]++ == 0) {
            buy(shareOf(*laid.atB, medium).part);
        }
    }
    for (std::size_t at = 0; at < cageGroup.linkRuns.size(); ++at) {
        const LinkRun& linkRun = cageGroup.linkRuns[at];
        const LinkFibers& laid = assembly.fibers[at];
        const Count legs = assembly.fiber->legs;
        LinkMedia linkMedia{fabric_, medium, laid.path,
                            laid.trunk != nullptr ? CableForm::Trunk
                            : linkRun.channel     ? CableForm::Circuit
                            : legs > 1            ? CableForm::BreakoutFiber
                                                  : CableForm::Single,
                            legs};
        if (installed(linkRun.link)) {
            linkMedia.pieces[Piece::ATransceiver] = transceiverIn(linkRun.a);
            linkMedia.pieces[Piece::BTransceiver] = transceiverIn(linkRun.b);
            linkMedia.pieces[laid.trunk != nullptr ? Piece::BCord : Piece::Cable] =
                shareOf(*laid.atB, medium, onFiber_[laid.leader]);
            for (const auto& [piece, cord] :
                 {std::pair(Piece::ACord, laid.aCord), std::pair(Piece::Jumper, laid.jumper)}) {
                if (cord != nullptr) {
                    linkMedia.pieces[piece] = shareOf(*cord, medium);
                    buy(linkMedia.pieces[piece].part);
                }
            }
        }
        if (laid.trunk != nullptr) {
            waiting_.push_back({linkRun.link, linkMedia, laid.trunk});
        } else if (installed(linkRun.link)) {
            carry(linkRun.link, linkMedia);
            if (linkMedia.form == CableForm::BreakoutFiber) {
                shareCable(linkRun.link, breakoutFibers_[laid.leader]);
            }
        }
    }
}

CableKindId CableBomBuilder::kindAlone(const CableAssembly& assembly) {
    const StockLength& sold = assembly.cable != nullptr ? *assembly.length : *assembly.fibers.front().atB;
    LinkMedia linkMedia{fabric_, assembly.medium, sold.length};
    linkMedia.pieces[Piece::Cable] = shareOf(sold, assembly.medium);
    if (assembly.cable == nullptr) {
        linkMedia.pieces[Piece::ATransceiver] = {idOf(assembly.transceivers.front()->part, assembly.medium, {})};
        linkMedia.pieces[Piece::BTransceiver] = {idOf(assembly.transceivers.back()->part, assembly.medium, {})};
    }
    return kindOf(linkMedia);
}

void CableBomBuilder::enterAlone(CableKindId kind, Count links) {
    for (const Share& share : cabling_.kinds[kind].pieces) {
        if (share.part.valid()) {
            buy(share.part, links);
        }
    }
}

/// A link keeps the trunk that it has at the final size, and interim links get others, so that no trunk is renamed.
std::vector<CableBomBuilder::Trunk> CableBomBuilder::bundleIntoTrunks() {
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
        const auto racks = std::minmax(request_.layout.positions[link.a].rack, request_.layout.positions[link.b].rack);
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

void CableBomBuilder::close() {
    if (waiting_.empty()) {
        return;
    }
    if (cabling_.trunks.empty()) {
        cabling_.trunks = IdVector<LinkId, std::int32_t>(cabling_.linkKinds.size());
    }
    std::vector<Trunk> trunks = bundleIntoTrunks();
    for (Trunk& trunk : trunks) {
        std::erase_if(trunk.links, [&](const Waiting* waiting) { return !installed(waiting->link); });
        SharedCableId shared;
        for (Waiting* waiting : trunk.links) {
            shareCable(waiting->link, shared);
            const Share share = shareOf(*waiting->trunk, waiting->linkMedia.medium, std::ssize(trunk.links));
            buy(share.part, waiting == trunk.links.front() ? 1 : 0);
            waiting->linkMedia.pieces[Piece::Cable] = share;
            cabling_.trunks[waiting->link] = trunk.number;
            carry(waiting->link, waiting->linkMedia);
        }
    }
}

} // namespace fp
