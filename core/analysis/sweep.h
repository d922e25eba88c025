#pragma once

#include "core/analysis/certainty.h"
#include "core/analysis/demand_matrix.h"

/// Routes a demand, destination by destination and on all cores.
namespace fp {

struct Carried {
    ByArc<double> rates;
    double cost = 0;      ///< The demand times the price of its cheapest paths.
    bool sampled = false; ///< Then a class of links has at least its mean load, but the busiest link may be missed.
};

/// Evenly over all minimal routes.
Carried overShortestPaths(const Network& network, const DemandMatrix& demand, const JobContext& context,
                          Count visits = maxVisits);

/// Along the lowest dimension of a grid that leads nearer, and both ways where both do.
Carried inDimensionOrder(const Network& network, const DemandMatrix& demand, const JobContext& context,
                         Count visits = maxVisits);

/// The same for several demands at once, which share the search for each destination.
std::vector<Carried> overShortestPaths(const Network& network, std::span<const DemandMatrix> demands,
                                       const JobContext& context, Count visits = maxVisits);
std::vector<Carried> inDimensionOrder(const Network& network, std::span<const DemandMatrix> demands,
                                      const JobContext& context, Count visits = maxVisits);

/// Over the cheapest paths, and in lesser part over next hops that cost up to `tolerance` more. It never samples.
Carried overCheapPaths(const Network& network, const DemandMatrix& demand, const ByArc<double>& prices,
                       double tolerance, const JobContext& context);

/// Raises each arc to the mean load of the arcs of its class, direction and dimension, were that `scale` times as much.
void extrapolate(const Network& network, ByArc<double>& rates, double scale);

} // namespace fp
