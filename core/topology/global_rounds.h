#pragma once

#include "core/support/units.h"

#include <functional>
#include <optional>

namespace fp {

/// Schedules the global links of a dragonfly+ in rounds, like a round-robin tournament. Each round gives every group
/// the same number of new links. Each spine plane takes a consecutive series of rounds, and the rounds connect all
/// pairs of groups before any pair repeats.
class GlobalRounds {
public:
    struct Request {
        Count groups = 1;
        Count planes = 1;
        Count ports = 0; ///< Each spine has this many global ports.
        /// This fixes the links per group pair. If it is unset, all global ports are used.
        std::optional<Count> perPair;
        /// A plane repeats its rounds to reach few groups, although it could reach them all.
        bool fewPeers = false;
    };

    explicit GlobalRounds(const Request& request);

    Count links() const;
    /// Returns the number of global ports in use on the spine that has the most.
    Count portsUsed() const;
    bool joinsEveryPair() const { return rounds_ >= cycle_; }

    void forEachLink(const std::function<void(Count plane, Count from, Count to)>& link) const;

private:
    /// A matching gives each group one link, and leaves one group out if their number is odd. A ring gives each group
    /// two links.
    enum class Round : std::uint8_t { Matching, Ring };

    void choose(Round round);
    void addRing(Count index, Count plane, const std::function<void(Count, Count, Count)>& link) const;
    void addMatching(Count index, Count plane, const std::function<void(Count, Count, Count)>& link) const;

    Request request_;
    Round round_ = Round::Matching;
    Count cycle_ = 0; ///< This many rounds connect every pair of groups once.
    Count rounds_ = 0;
    /// Each plane ends with a matching, which uses the port that its rings leave over.
    bool oddPort_ = false;
};

} // namespace fp
