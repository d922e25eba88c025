#pragma once

#include "core/analysis/certainty.h"
#include "core/analysis/traffic.h"

namespace fp {

enum class RoutingRule : std::uint8_t { Minimal, DimensionOrder, Ecmp, Valiant, Adaptive };
template <>
std::span<const Choice> choices<RoutingRule>();

inline constexpr Count maxFlows = 256;

struct RouteChoice {
    RoutingRule rule = RoutingRule::Minimal;
    Count flows = 1; ///< A host, where they are hashed.
    Seed seed = Seed::Usual;
    Count visits = maxVisits;
    Count balancingVisits = maxVisits; ///< What adaptive routing may spend on moving traffic off the busiest links.
};

/// Why a fabric cannot be routed so, if it cannot.
std::optional<Message> problemWith(const Plan& plan, FabricId fabric, const RouteChoice& choice);

/// A load is what a link would carry, as a share of its rate, if every endpoint sent at its own.
struct Throughput {
    double value = 1; ///< The share of line rate that all endpoints can send at once.
    Certainty certainty = Certainty::Exact;
    bool sampled = false;
    std::optional<double> bound; ///< For any routing. Only the adaptive one finds it.
    ByArc<double> loads;
    double busiestLink = 0; ///< Between switches.
    double busiestEndpoint = 0;
    std::vector<LinkId> bottlenecks; ///< In order. Empty where no link is overloaded.
};

Throughput throughputOf(const Network& network, const Traffic& traffic, const RouteChoice& choice,
                        const JobContext& context = {});
/// The same for several kinds of traffic, in less time than one by one.
std::vector<Throughput> throughputsOf(const Network& network, std::span<const Traffic> traffics,
                                      const RouteChoice& choice, const JobContext& context = {});

} // namespace fp
