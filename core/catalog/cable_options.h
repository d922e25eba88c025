#pragma once

#include "core/catalog/parts.h"

namespace fp {

struct SoldLength {
    Length length;
    Part part;
};

/// Ascending, with one part a length.
struct Assortment {
    std::vector<SoldLength> lengths;

    /// The next length sold, or null.
    const SoldLength* covering(Length needed) const;
};

struct KitCable : Assortment {
    Medium medium = Medium::Dac;
    std::string headPlug;
    std::string tailPlug;
    Count links = 1;
    bool splitter = false;
    Power headPower;
    Power tailPower;
};

/// All the fibres that could stand in for one another.
struct KitFibre : Assortment {
    Medium medium = Medium::Mmf;
    std::string headConnector;
    std::string tailConnector;
    Count legs = 1;
    Count plugsPerEnd = 1;
};

struct KitModule {
    Part part;
    Medium medium = Medium::Mmf;
    std::string plug;
    std::string connector;
    Count links = 1;
    Count linksPerFibre = 1;
    Length reach;
    Power power;
};

/// Everything that is sold for links of one speed, generic parts and vendors' parts in one form.
struct Kit {
    std::string speed;
    std::vector<KitCable> cables;
    std::vector<KitFibre> fibres;
    std::vector<KitModule> modules; ///< The cheapest first, and discontinued ones last.

    bool sells(Medium medium) const;
};

/// Whether `plug` works in `cage`.
bool fitsCage(const std::string& plug, const CageSpec& cage);

/// The fewest hosts that must share one cable or fiber, when `cage` carries `links` of them at the kit's speed.
/// Nothing where no part of the kit fits that cage.
std::optional<Count> fewestLegsPerCable(const Kit& kit, const CageSpec& cage, Count links);

/// The one plug that a generic cage takes.
std::string genericPlug(const PortType& port);

Kit genericKit(const Basics& basics, const PortType& port);
/// For `legs` slower hosts on each port of a generic switch.
Kit genericSplitKit(const Basics& basics, const PortType& port, const PortType& host, Count legs);
Kit vendorKit(const Catalog& catalog, const std::string& speed);

Assortment trunksOf(const PanelSpec& panel, Medium medium, const std::string& connector);

} // namespace fp
