#include "core/topology/global_rounds.h"

namespace fp {

GlobalRounds::GlobalRounds(const Request& request) : request_(request) {
    if (request.groups == 1) {
        return;
    }
    // With an odd number of groups, only rings use every port, but a ring needs two ports per spine.
    choose(request.groups % 2 == 0 ? Round::Matching : Round::Ring);
    if (round_ == Round::Ring && request.ports % 2 == 1 && (portsUsed() > request.ports || !joinsEveryPair())) {
        choose(Round::Matching);
    }
}

void GlobalRounds::choose(Round round) {
    const auto [groups, planes, ports, perPair, fewPeers] = request_;
    round_ = round;
    if (round == Round::Ring) {
        cycle_ = groups / 2;
        rounds_ = planes * (ports / 2);
    } else {
        cycle_ = groups - 1 + (groups % 2);
        rounds_ = planes * ports;
    }
    if (perPair) {
        rounds_ = *perPair * cycle_;
    }
    oddPort_ = round == Round::Ring && !perPair && ports % 2 == 1;
}

Count GlobalRounds::links() const {
    const Count linksPerMatching = request_.groups / 2;
    Count total = rounds_ * (round_ == Round::Ring ? request_.groups : linksPerMatching);
    if (oddPort_) {
        total += request_.planes * linksPerMatching;
    }
    return total;
}

Count GlobalRounds::portsUsed() const {
    const Count rounds = ceilDiv(rounds_, request_.planes);
    if (round_ == Round::Ring) {
        return oddPort_ ? (2 * rounds) + 1 : 2 * rounds;
    }
    // With an odd number of groups, each group is left out of one matching per complete cycle.
    const bool groupsAreLeftOut = request_.groups % 2 == 1 && cycle_ > 0 && !request_.fewPeers;
    return groupsAreLeftOut ? rounds - (rounds / cycle_) : rounds;
}

/// Pairs the groups by the circle method of round-robin tournaments.
void GlobalRounds::addMatching(Count index, Count plane, const std::function<void(Count, Count, Count)>& link) const {
    const Count circle = request_.groups - 1 + (request_.groups % 2);
    if (circle < request_.groups) {
        link(plane, index, circle);
    }
    for (Count step = 1; 2 * step < circle; ++step) {
        link(plane, (index + step) % circle, (index + circle - step) % circle);
    }
}

void GlobalRounds::addRing(Count index, Count plane, const std::function<void(Count, Count, Count)>& link) const {
    for (Count from = 0; from < request_.groups; ++from) {
        link(plane, from, (from + index + 1) % request_.groups);
    }
}

void GlobalRounds::forEachLink(const std::function<void(Count plane, Count from, Count to)>& link) const {
    if (request_.groups <= 1) {
        return;
    }
    for (Count plane = 0; plane < request_.planes; ++plane) {
        const Count firstRound = plane * rounds_ / request_.planes;
        const Count endRound = (plane + 1) * rounds_ / request_.planes;
        for (Count round = firstRound; round < endRound; ++round) {
            const Count index = request_.fewPeers && joinsEveryPair() ? round * cycle_ / rounds_ : round % cycle_;
            if (round_ == Round::Matching) {
                addMatching(index, plane, link);
            } else {
                addRing(index, plane, link);
            }
        }
        if (oddPort_) {
            addMatching(plane % request_.groups, plane, link);
        }
    }
}

} // namespace fp
