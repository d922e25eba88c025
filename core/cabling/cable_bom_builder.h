#pragma once

#include "core/cabling/cable_selector.h"
#include "core/cabling/cabling.h"

#include <map>

namespace fp {

/// Writes one fabric's fittings into a `Cabling`: each link's run, and each part once for every one that is bought.
class CableBomBuilder {
public:
    CableBomBuilder(const CablingRequest& request, FabricId fabric, Cabling& cabling);

    void enter(const CageGroup& cageGroup, const CableAssembly& assembly);

    /// For links that share nothing: the kind of a lone link's fitting, which `enterAlone` then buys `links` times.
    CableKindId kindAlone(const CableAssembly& assembly);
    void enterAlone(CableKindId kind, Count links);

    /// Buys the trunks, which only all links together tell.
    void close();

private:
    /// A link in a channel, until its trunk is known.
    struct Waiting {
        LinkId link;
        LinkMedia linkMedia;
        const StockLength* trunk = nullptr;
    };

    struct Trunk {
        std::int32_t number = 0;
        std::string_view part;
        std::vector<Waiting*> links;
    };

    std::vector<Trunk> bundleIntoTrunks();
    bool installed(LinkId link) const { return request_.installed == nullptr || (*request_.installed)[link]; }
    CablingPartId idOf(const Part& part, Medium medium, std::optional<Length> length);
    Share shareOf(const StockLength& sold, Medium medium, Count among = 1);
    CableKindId kindOf(const LinkMedia& linkMedia);
    void buy(CablingPartId part, Count quantity = 1);
    void draw(DeviceId device, Power power);
    void carry(LinkId link, const LinkMedia& linkMedia);
    /// Marks a link as running through `cable`, which gets its id with its first link.
    void shareCable(LinkId link, SharedCableId& cable);
    void enterCable(const CageGroup& cageGroup, const CableAssembly& assembly);
    void enterFibers(const CageGroup& cageGroup, const CableAssembly& assembly);

    const CablingRequest& request_;
    FabricId fabric_;
    Cabling& cabling_;
    std::map<const Part*, CablingPartId> parts_;
    std::map<LinkMedia, CableKindId> kinds_;
    CableKindId lastKind_;
    std::vector<Waiting> waiting_;
    std::vector<Count> inCage_;
    std::vector<Count> onFiber_;
    std::vector<SharedCableId> breakoutFibers_;
};

} // namespace fp
