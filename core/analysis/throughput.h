#pragma once

#include "core/analysis/certainty.h"
#include "core/analysis/traffic.h"

namespace fp {

enum class RoutingRule : std::uint8_t { Minimal, DimensionOrder, Ecmp, Valiant, Adaptive };
template <>
std::span<const Choice> choices<RoutingRule>();

inline constexpr Count maxFlows = 256;

struct RoutingOptions {
    RoutingRule rule = RoutingRule::Minimal;
    Count flows = 1; ///< Under ECMP, each endpoint sends this many flows.
    Seed seed = Seed::Default;
    Count visits = maxVisits;          ///< Routing samples the destinations if it would take more visits than this.
    Count balancingVisits = maxVisits; ///< Adaptive routing may spend this many visits on lowering the maximum load.
};

/// Returns an error if the fabric cannot be routed as requested.
std::optional<Message> routingErrorOf(const Plan& plan, FabricId fabric, const RoutingOptions& choice);

/// The ideal throughput of a traffic pattern. A channel load is the traffic that a link would carry, as a share of its
/// capacity, if every endpoint injected at line rate.
struct Throughput {
    double value = 1; ///< All endpoints can inject this share of line rate at the same time.
    Certainty certainty = Certainty::Exact;
    bool sampled = false;
    std::optional<double> bound; ///< No routing can exceed this throughput. Only adaptive routing computes it.
    ByArc<double> loads;
    double maxChannelLoad = 0;       ///< This is the maximum channel load between switches.
    double maxEjectionLoad = 0;      ///< This is the maximum load on an ejection channel.
    std::vector<LinkId> bottlenecks; ///< The links are sorted. There are none if no link is overloaded.
};

/// Routes the traffic and derives its throughput from the maximum channel load. `choice` must suit the fabric.
Throughput throughputOf(const Network& network, const Traffic& traffic, const RoutingOptions& choice,
                        const JobContext& context = {});
/// Returns the throughputs of several traffic patterns, which is faster than routing each one separately.
std::vector<Throughput> throughputsOf(const Network& network, std::span<const Traffic> traffics,
                                      const RoutingOptions& choice, const JobContext& context = {});

/// Returns the throughput of the best blend of minimal routes and Valiant detours, without routing the detours. Each of
/// Valiant's two phases loads no link more than uniform traffic does, so twice the uniform loads are a safe bound.
/// `minimal` and `uniform` are the results of minimal routing for `traffic` and for uniform traffic. No endpoint may
/// send or receive more than its line rate.
Throughput throughputWithDetours(const Network& network, const Traffic& traffic, const Throughput& minimal,
                                 const Throughput& uniform);

} // namespace fp
