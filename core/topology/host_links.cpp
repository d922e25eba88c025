#include "core/topology/host_links.h"

#include "core/topology/binary_search.h"

namespace fp {

Count HostLinks::maxHostsAtRatio(Count radix, Ratio links) const {
    return largestPassing(0, hostsBeside(radix, 0) + 1,
                          [&](Count hosts) { return links.uplinksFor(hosts) <= uplinksBeside(radix, hosts); });
}

} // namespace fp
