#pragma once

#include "core/topology/wiring.h"

namespace fp {

/// `blocks` sets of host ports of one size. No leaf of a compact fat-tree serves two blocks.
struct BlockRun {
    Count blocks = 1;
    Count ports = 0;
};

/// The host ports that one subnet must hold: as one block, or as a block for each rack, rail or hall.
struct HostDemand {
    std::vector<BlockRun> runs;
    Count rails = 1; ///< Above one, the blocks are the rails, in order and hall by hall.

    /// Some blocks are the two sides of dual-homed nodes. With two rails, all are.
    bool paired = false;

    bool spansHalls = false; ///< The blocks are in several halls, which no leaf may serve together.

    /// Whether the blocks must stay apart in either sizing, however few their ports.
    bool keptApart() const { return rails > 1 || paired || spansHalls; }
    /// The rails, if they are all alike, so that the leaves form whole rail groups; otherwise 1.
    Count evenRails() const;
    Count ports() const;
    Count largestBlock() const;
    Count leaves(Count hostsPerLeaf) const;
};

/// The host ports that stand in each row of each hall.
using FloorRows = std::vector<std::vector<Count>>;

/// The ports themselves, block after block. A block may be smaller than its demand, which can include reserved ports.
struct HostPorts {
    std::vector<HostPort> ports;
    std::vector<Count> blockSizes;
    std::vector<Count> hallSizes; ///< The ports in each hall.
    /// The first leaves are those left with a port free, so that the managers are cabled from the start.
    bool growing = false;
    FloorRows floor; ///< Empty for hosts that are to be taken in plain order.
};

/// Hands out host ports in order, to one switch after another. No switch gets ports of two halls.
class HostQueue {
public:
    explicit HostQueue(const HostPorts& hosts) : ports_(hosts.ports), halls_(hosts.hallSizes) {}

    std::span<const HostPort> take(Count most);

private:
    std::span<const HostPort> ports_;
    std::span<const Count> halls_;
    Count leftInHall_ = 0;
};

/// Gives `perSwitch` hosts to each switch in turn, until they run out.
void fillInTurn(SubnetWirer& wirer, IdRange<DeviceId> switches, const HostPorts& hosts, Count perSwitch);

} // namespace fp
