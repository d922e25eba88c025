#pragma once

#include "core/catalog/cable_options.h"
#include "core/design/design.h"
#include "core/layout/layout.h"
#include "core/routing/route_links.h"
#include "core/topology/ports.h"

#include <map>

namespace fp {

bool meetsPreference(MediaPreference preference, Medium medium);

/// A cage that is in use.
struct CageUse {
    const PortBank* portBank = nullptr;
    DeviceId device;
    Count capacity = 1; ///< The links that it has room for, at their speed.
    bool upper = false; ///< It is the `b` end of a link, where a splitter's head goes.
};

struct LinkRun {
    LinkId link;
    Count a = 0; ///< Indices into the harness's cages.
    Count b = 0;
    Count place = 0; ///< In its `b` cage, from 0.
    MediaPreference preference = MediaPreference::Auto;
    Length routed;
    std::optional<PatchedPath> channel;
};

/// Links that share cages, directly or through others. A cage takes one medium, so they are all cabled alike.
struct CageGroup {
    std::vector<CageUse> cages;
    std::vector<LinkRun> linkRuns;
};

struct LinkFibers {
    const StockLength* atB = nullptr; ///< The whole fibre, or in a channel the patch cord at that end.
    const StockLength* aCord = nullptr;
    const StockLength* trunk = nullptr;
    const StockLength* jumper = nullptr;
    Count leader = 0; ///< The first strand on the same fibre.
    Length path;
};

/// One cable for the whole harness, or a module for each cage and fibres for each strand.
struct CableAssembly {
    Medium medium = Medium::Dac;
    const CableOption* cable = nullptr;
    const StockLength* length = nullptr;
    const FiberOption* fiber = nullptr;
    std::vector<const TransceiverOption*> transceivers;
    std::vector<LinkFibers> fibers;
    Money price;
};

/// Fits harnesses with the parts of one kit.
class CableSelector {
public:
    CableSelector(CableOptions cableOptions, const StructuredCabling& structured, const Layout& layout,
                  const Floor& floor);

    const CableOptions& cableOptions() const { return cableOptions_; }

    /// The cheapest fitting of those that meet the most wishes, or null. Parts that are still sold come first.
    /// It lasts until the next call.
    /// The catalog's prices decide, so that entering a price never changes which parts are on the bill.
    const CableAssembly* fit(const CageGroup& cageGroup);

private:
    /// What of the kit goes into one kind of cage.
    struct Fits {
        std::vector<bool> heads;
        std::vector<bool> tails;
        std::vector<const TransceiverOption*> transceivers;
    };
    /// What a channel needs beside the fibre at its upper end.
    struct ChannelParts {
        const FiberOption* cords = nullptr;
        StockLengths trunks;
    };

    const Fits& fitsOf(const PortBank& portBank);
    bool endTogether(const CageGroup& cageGroup, const LinkRun& one, const LinkRun& other) const;
    bool tryCable(const CageGroup& cageGroup, std::size_t index);
    bool tryFiber(const CageGroup& cageGroup, std::size_t index);
    bool layFibers(const CageGroup& cageGroup, std::size_t index);

    CableOptions cableOptions_;
    const StructuredCabling& structured_;
    const Layout& layout_;
    const Floor& floor_;
    std::vector<ChannelParts> channels_; ///< One for each of the kit's fibres.
    std::map<const PortBank*, Fits> fits_;
    std::vector<const Fits*> cageFits_;
    std::vector<Count> leaders_;
    std::vector<Length> needs_;
    CableAssembly trial_;
    CableAssembly best_;
};

} // namespace fp
