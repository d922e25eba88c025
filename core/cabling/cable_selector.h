#pragma once

#include "core/catalog/cable_options.h"
#include "core/design/design.h"
#include "core/layout/layout.h"
#include "core/topology/ports.h"

#include <map>

namespace fp {

bool meetsWish(MediaWish wish, Medium medium);

/// A cage that is in use.
struct CageUse {
    const Socket* socket = nullptr;
    DeviceId device;
    Count capacity = 1; ///< The links that it has room for, at their speed.
    bool upper = false; ///< It is the `b` end of a link, where a splitter's head goes.
};

/// The stretches of a link that runs through patch panels, or with no trunk through a circuit switch.
struct PatchedPath {
    Length aCord;
    Length trunk;
    Length bCord;
    const CircuitSwitchSpec* circuit = nullptr;
};

struct Strand {
    LinkId link;
    Count a = 0; ///< Indices into the harness's cages.
    Count b = 0;
    Count place = 0; ///< In its `b` cage, from 0.
    MediaWish wish = MediaWish::Auto;
    Length routed;
    std::optional<PatchedPath> channel;
};

/// Links that share cages, directly or through others. A cage takes one medium, so they are all cabled alike.
struct Harness {
    std::vector<CageUse> cages;
    std::vector<Strand> strands;
};

struct StrandFibres {
    const SoldLength* atB = nullptr; ///< The whole fibre, or in a channel the patch cord at that end.
    const SoldLength* aCord = nullptr;
    const SoldLength* trunk = nullptr;
    const SoldLength* jumper = nullptr;
    Count leader = 0; ///< The first strand on the same fibre.
    Length path;
};

/// One cable for the whole harness, or a module for each cage and fibres for each strand.
struct Fitting {
    Medium medium = Medium::Dac;
    const KitCable* cable = nullptr;
    const SoldLength* length = nullptr;
    const KitFibre* fibre = nullptr;
    std::vector<const KitModule*> modules;
    std::vector<StrandFibres> fibres;
    Money price;
};

/// Fits harnesses with the parts of one kit.
class Fitter {
public:
    Fitter(Kit kit, const StructuredCabling& structured, const Layout& layout, const Floor& floor);

    const Kit& kit() const { return kit_; }

    /// The cheapest fitting of those that meet the most wishes, or null. Parts that are still sold come first.
    /// It lasts until the next call.
    /// The catalog's prices decide, so that entering a price never changes which parts are on the bill.
    const Fitting* fit(const Harness& harness);

private:
    /// What of the kit goes into one kind of cage.
    struct Fits {
        std::vector<bool> heads;
        std::vector<bool> tails;
        std::vector<const KitModule*> modules;
    };
    /// What a channel needs beside the fibre at its upper end.
    struct ChannelParts {
        const KitFibre* cords = nullptr;
        Assortment trunks;
    };

    const Fits& fitsOf(const Socket& socket);
    bool endTogether(const Harness& harness, const Strand& one, const Strand& other) const;
    bool tryCable(const Harness& harness, std::size_t index);
    bool tryFibre(const Harness& harness, std::size_t index);
    bool layFibres(const Harness& harness, std::size_t index);

    Kit kit_;
    const StructuredCabling& structured_;
    const Layout& layout_;
    const Floor& floor_;
    std::vector<ChannelParts> channels_; ///< One for each of the kit's fibres.
    std::map<const Socket*, Fits> fits_;
    std::vector<const Fits*> cageFits_;
    std::vector<Count> leaders_;
    std::vector<Length> needs_;
    Fitting trial_;
    Fitting best_;
};

} // namespace fp
