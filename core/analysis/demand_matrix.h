#pragma once

#include "core/analysis/traffic.h"
#include "core/analysis/twins.h"

namespace fp {

struct SwitchFlow {
    SwitchId from;
    SwitchId to;
    double rate = 0;
};

/// Traffic between switches, one destination at a time.
class DemandMatrix {
public:
    /// With `symmetric`, one destination stands for its twins, which holds for a routing that cannot tell them apart.
    DemandMatrix(const Network& network, const Traffic& traffic, bool symmetric);
    /// Each switch sends `sends` in all, and the others take it in the proportions of `takes`.
    DemandMatrix(const Network& network, BySwitch<double> sends, BySwitch<double> takes, bool symmetric);

    /// The columns of spread traffic come first, and then those of the flows.
    Count columns() const { return spreadColumns() + std::ssize(flowTargets_); }
    Count spreadColumns() const { return std::ssize(twins_); }
    std::span<const Twins> twins() const { return twins_; }

    /// All that is not spread traffic.
    std::vector<SwitchFlow> flows() const;

    SwitchId destinationOf(Count column) const;
    /// Adds what each switch sends to a column's destination.
    void addColumn(Count column, BySwitch<double>& sent) const;

private:
    void findTwins(bool symmetric);

    const Network& network_;
    BySwitch<double> sends_;
    BySwitch<double> takes_; ///< A share of its set's.
    BySwitch<std::int32_t> sets_;
    std::vector<std::vector<SwitchId>> feeders_; ///< The switches that send to each set.
    std::vector<Twins> twins_;
    std::vector<std::pair<SwitchId, std::vector<std::pair<SwitchId, double>>>> flowTargets_;
};

} // namespace fp
