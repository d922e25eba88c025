#pragma once

#include "core/cabling/cabling.h"

namespace fp {

using CableId = Id<struct CableTag>;

/// Gives every cable, fiber and trunk an id, in the order of their first links. A twin cable, a breakout cable and a
/// trunk each carry several links. Patch cords have no ids: they belong to their ports.
class CableIndex {
public:
    CableIndex() = default;
    explicit CableIndex(const Cabling& cabling);

    IdRange<CableId> ids() const { return {CableId(0), size_}; }
    CableId cableOf(LinkId link) const { return cableOfLink_.empty() ? CableId(link.index()) : cableOfLink_[link]; }
    LinkId firstLinkOf(CableId cable) const { return firstLinks_.empty() ? LinkId(cable.index()) : firstLinks_[cable]; }
    /// Returns the links of a cable in ascending order.
    std::vector<LinkId> linksOf(CableId cable) const;

private:
    Count size_ = 0;
    // These arrays stay empty if no link shares a cable. Each cable then has the same number as its link.
    IdVector<LinkId, CableId> cableOfLink_;
    IdVector<CableId, LinkId> firstLinks_;
    IdVector<LinkId, LinkId> nextLinks_;
};

} // namespace fp
