#pragma once

#include "core/catalog/parts.h"

namespace fp {

struct StockLength {
    Length length;
    Part part;
};

/// Ascending, with one part a length.
struct StockLengths {
    std::vector<StockLength> lengths;

    /// The next length sold, or null.
    const StockLength* covering(Length needed) const;
};

struct CableOption : StockLengths {
    Medium medium = Medium::Dac;
    std::string headPlug;
    std::string tailPlug;
    Count links = 1;
    bool isBreakout = false;
    Power headPower;
    Power tailPower;
};

/// All the fibres that could stand in for one another.
struct FiberOption : StockLengths {
    Medium medium = Medium::Mmf;
    std::string headConnector;
    std::string tailConnector;
    Count legs = 1;
    Count plugsPerEnd = 1;
};

struct TransceiverOption {
    Part part;
    Medium medium = Medium::Mmf;
    std::string plug;
    std::string connector;
    Count links = 1;
    Count linksPerFiber = 1;
    Length reach;
    Power power;
};

/// Everything that is sold for links of one speed, generic parts and vendors' parts in one form.
struct CableOptions {
    std::string speed;
    std::vector<CableOption> cables;
    std::vector<FiberOption> fibers;
    std::vector<TransceiverOption> transceivers; ///< The cheapest first, and discontinued ones last.

    bool sells(Medium medium) const;
};

/// Whether `plug` works in `cage`.
bool fitsCage(const std::string& plug, const CageSpec& cage);

/// The fewest hosts that must share one cable or fiber, when `cage` carries `links` of them at the kit's speed.
/// Nothing where no part of the kit fits that cage.
std::optional<Count> minLegsPerCable(const CableOptions& cableOptions, const CageSpec& cage, Count links);

/// The one plug that a generic cage takes.
std::string genericPlug(const PortType& port);

CableOptions genericCableOptions(const CatalogDefaults& defaults, const PortType& port);
/// For `legs` slower hosts on each port of a generic switch.
CableOptions genericBreakoutOptions(const CatalogDefaults& defaults, const PortType& port, const PortType& host,
                                    Count legs);
CableOptions vendorCableOptions(const Catalog& catalog, const std::string& speed);

StockLengths trunksOf(const PanelSpec& panel, Medium medium, const std::string& connector);

} // namespace fp
