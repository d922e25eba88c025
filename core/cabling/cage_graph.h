#pragma once

#include "core/topology/ports.h"

namespace fp {

/// Partitions a fabric's links into cage groups: two links are in the same group if they share a cage, directly or
/// through other links. It numbers the cages of all devices consecutively from 0.
class CageGraph {
public:
    CageGraph(const Wiring& wiring, IdRange<LinkId> links, const FabricPorts& ports);

    Count cageCount() const { return cageCount_; }
    std::int32_t cageAt(LinkId link, LinkEnd end) const { return cageOfEnd_[indexOf(link, end)]; }

    /// Returns whether the link has the lowest id in its group.
    bool startsGroup(LinkId link) const { return startsGroup_[links_.offsetOf(link)]; }
    /// Returns the next link of the same group, or an invalid id after the group's last link.
    LinkId nextInGroup(LinkId link) const { return nextInGroup_[links_.offsetOf(link)]; }

private:
    Count indexOf(LinkId link, LinkEnd end) const { return (2 * links_.offsetOf(link)) + (end == LinkEnd::B ? 1 : 0); }
    void numberCages(const Wiring& wiring, const FabricPorts& ports);
    void groupLinks();

    IdRange<LinkId> links_;
    Count cageCount_ = 0;
    std::vector<std::int32_t> cageOfEnd_;
    std::vector<bool> startsGroup_;
    std::vector<LinkId> nextInGroup_;
};

} // namespace fp
