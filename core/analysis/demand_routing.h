#pragma once

#include "core/analysis/certainty.h"
#include "core/analysis/demand_matrix.h"

/// These functions route a demand one destination at a time, on all cores.
namespace fp {

/// The traffic that a routed demand puts on each arc.
struct RoutedLoad {
    ByArc<double> rates;
    double cost = 0; ///< This is the demand times the price of its cheapest paths.
    /// Only some destinations were routed. Each class of links then has at least its mean load, but the busiest link
    /// may be missed.
    bool sampled = false;
};

/// Spreads a demand evenly over all minimal routes.
RoutedLoad routeMinimally(const Network& network, const DemandMatrix& demand, const JobContext& context,
                          Count visits = maxVisits);

/// Routes a demand across a grid, lowest dimension first. If both directions around a ring are minimal, each takes
/// half.
RoutedLoad routeInDimensionOrder(const Network& network, const DemandMatrix& demand, const JobContext& context,
                                 Count visits = maxVisits);

/// These overloads route several demands at once, and share the search for each destination among them.
std::vector<RoutedLoad> routeMinimally(const Network& network, std::span<const DemandMatrix> demands,
                                       const JobContext& context, Count visits = maxVisits);
std::vector<RoutedLoad> routeInDimensionOrder(const Network& network, std::span<const DemandMatrix> demands,
                                              const JobContext& context, Count visits = maxVisits);

/// Routes a demand over its cheapest paths. Next hops that cost up to `tolerance` more get a smaller share. This
/// function never samples.
RoutedLoad routeOverCheapestPaths(const Network& network, const DemandMatrix& demand, const ByArc<double>& prices,
                                  double tolerance, const JobContext& context);

/// Extrapolates from a sample of destinations. It raises each arc to at least `scale` times the mean load of the arcs
/// of the same class, direction and dimension.
void extrapolate(const Network& network, ByArc<double>& rates, double scale);

} // namespace fp
