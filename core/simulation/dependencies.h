#pragma once

#include "core/simulation/routes.h"

namespace fp {

/// The channel dependency graph of Dally and Seitz (1987), over the routes between all switches with hosts.
/// A routing cannot deadlock if it has no cycle.
class Dependencies {
public:
    /// `network` must outlive it.
    Dependencies(const Network& network, const Routes& routes, const JobContext& context = {});

    /// That many virtual channels are enough.
    Count classes() const { return std::ssize(holdings_); }

    /// Links that can each wait for the next, and the last for the first. Empty if there are none.
    std::vector<ArcId> cycleWith(Count virtualChannels) const;

private:
    struct Place {
        ArcId arc;
        LaneClass laneClass = 0;
    };
    /// A packet that holds one class of an arc.
    struct Holding {
        std::vector<std::uint64_t> wanted; ///< For each arc out of the next switch, a bit for each class.
        Count lastWalk = 0;
        bool endsPerLeg = false;
    };

    void walkTo(SwitchId destination, std::span<const Place> waypoints);
    void leave(Place place, SwitchId destination, bool atWaypoint);
    void reach(Place place);

    const Network& network_;
    const Routes& routes_;
    std::vector<ByArc<Holding>> holdings_;
    std::vector<Place> open_;
    std::vector<Place> ends_;
    Count walks_ = 0;
};

} // namespace fp
