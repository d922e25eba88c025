#pragma once

#include "core/analysis/traffic.h"
#include "core/analysis/twins.h"

namespace fp {

struct SwitchFlow {
    SwitchId from;
    SwitchId to;
    double rate = 0;
};

/// The traffic matrix between switches. Each column holds the traffic to one destination.
class DemandMatrix {
public:
    /// If `symmetric` is set, one destination represents all its twins. That is only valid for a routing that treats
    /// twins alike.
    DemandMatrix(const Network& network, const Traffic& traffic, bool symmetric);
    /// Each switch sends a total of `sends`, which is divided among the destinations in proportion to `takes`.
    DemandMatrix(const Network& network, BySwitch<double> sends, BySwitch<double> takes, bool symmetric);

    /// The columns of spread traffic come first, followed by the columns of the flows.
    Count columns() const { return spreadColumns() + std::ssize(flowTargets_); }
    Count spreadColumns() const { return std::ssize(twins_); }
    std::span<const Twins> twins() const { return twins_; }

    /// Returns the point-to-point flows, which is all traffic that is not spread.
    std::vector<SwitchFlow> flows() const;

    SwitchId destinationOf(Count column) const;
    /// Adds what each switch sends to a column's destination.
    void addColumn(Count column, BySwitch<double>& sent) const;

private:
    void findTwins(bool symmetric);

    const Network& network_;
    BySwitch<double> sends_;
    BySwitch<double> takes_; ///< Each switch receives this share of the traffic to its set.
    BySwitch<std::int32_t> sets_;
    std::vector<std::vector<SwitchId>> sourcesOfSet_; ///< These are the switches that send to each set.
    std::vector<Twins> twins_;
    std::vector<std::pair<SwitchId, std::vector<std::pair<SwitchId, double>>>> flowTargets_;
};

} // namespace fp
