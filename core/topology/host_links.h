#pragma once

#include "core/support/ratio.h"

namespace fp {

/// How a host-facing switch divides its ports between hosts and other switches.
struct HostLinks {
    Count legs = 1;     ///< The hosts on one port, through a splitter.
    Count slowdown = 1; ///< How many hosts' bandwidth a link between switches has.
    Count grain = 1;    ///< Split ports are given out in whole cages, since a cage's fibres must be alike.
    Count ownPorts = 0; ///< Where hosts have ports of their own, and uplinks others: how many.

    Count legsPerCable = 1;     ///< The fewest hosts that share a breakout cable, and so must be in one rack.
    Count portsPerBreakout = 1; ///< The split port, and those after it that it disables.
    Ratio hostsPerLeg;          ///< Below 1:1 where legs stay unused at the end of a rack.

    Count portsFor(Count hosts) const {
        return roundUp(ceilDiv(hostsPerLeg.uplinksFor(hosts), legs) * portsPerBreakout, grain);
    }
    Count legsOn(Count ports) const { return ports / grain * grain / portsPerBreakout * legs; }
    Count hostsOn(Count ports) const { return hostsPerLeg.downlinksFor(legsOn(ports)); }

    /// The port of a leaf's leg, with legs counted from 0 over all its ports.
    Count portOfLeg(Count leg) const { return (leg / legs * portsPerBreakout) + 1; }

    Count hostsBeside(Count radix, Count uplinks) const {
        if (ownPorts > 0) {
            return uplinks <= radix - ownPorts ? ownPorts : 0;
        }
        return hostsOn(radix - uplinks);
    }

    Count uplinksBeside(Count radix, Count hosts) const {
        if (ownPorts > 0) {
            return hosts <= ownPorts ? radix - ownPorts : 0;
        }
        return radix - portsFor(hosts);
    }

    /// A ratio of bandwidths as a ratio of links.
    Ratio inLinks(Ratio ratio) const { return {ratio.down() * slowdown, ratio.up()}; }

    /// The most hosts that keep a ratio of links.
    Count hostsAt(Count radix, Ratio links) const {
        Count works = 0;
        for (Count fails = hostsBeside(radix, 0) + 1; fails - works > 1;) {
            const Count middle = (works + fails) / 2;
            (links.uplinksFor(middle) <= uplinksBeside(radix, middle) ? works : fails) = middle;
        }
        return works;
    }
};

} // namespace fp
