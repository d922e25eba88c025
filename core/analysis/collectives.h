#pragma once

#include "core/analysis/latency.h"
#include "core/analysis/throughput.h"

namespace fp {

enum class Collective : std::uint8_t { Ring, Tree, Hierarchical, AllToAll };
template <>
std::span<const Choice> choices<Collective>();

/// On the nodes of a fabric's main group.
struct CollectiveJob {
    Pin nodes; ///< All of them, if unset.
    bool scattered = false;
};

/// Why a job does not fit a fabric's nodes, if it does not.
std::optional<Message> problemWithJob(const Plan& plan, FabricId fabric, const CollectiveJob& job);

/// What the time of a collective depends on. Rates are in bytes a second one way, and times in seconds.
struct CollectiveModel {
    Count nodes = 1;
    Count ranksPerNode = 1;
    double insideRate = 0; ///< Of one rank. Zero where a node's ranks are its ports, with nothing faster between them.
    double nodeRate = 0;   ///< Of all of a node's ports, on all planes.
    double fabricDelay = 0;
    EnumArray<Collective::AllToAll, double> sustained; ///< The share of `nodeRate` that the fabric carries.

    Count ranks() const { return nodes * ranksPerNode; }
    double secondsOf(Collective collective, double bytes) const;
    /// In the convention of nccl-tests.
    double busBytesPerSecond(Collective collective, double bytes) const;
};

/// Routes each collective's own traffic over the first subnet.
Result<CollectiveModel> collectiveModelOf(const Network& network, const CollectiveJob& job, const RouteChoice& routing,
                                          const JobContext& context = {});
/// The same for a job that fits, where the fabric's latencies are known already.
CollectiveModel collectiveModelOf(const Network& network, const FirstFlits& flits, const CollectiveJob& job,
                                  const RouteChoice& routing, const JobContext& context);

/// From 1 KiB to 16 GiB, by fours.
std::vector<double> usualMessageSizes();

} // namespace fp
