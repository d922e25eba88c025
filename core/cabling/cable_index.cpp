#include "core/cabling/cable_index.h"

namespace fp {

CableIndex::CableIndex(const Cabling& cabling) : size_(cabling.linkKinds.size()) {
    if (cabling.sharedCables.empty()) {
        return;
    }
    IdVector<SharedCableId, LinkId> lastLinks(cabling.sharedCableCount);
    cableOfLink_.reserve(cabling.linkKinds.size());
    nextLinks_ = IdVector<LinkId, LinkId>(cabling.linkKinds.size());
    for (const LinkId link : cabling.linkKinds.ids()) {
        const SharedCableId shared = cabling.sharedCables[link];
        if (shared.valid() && lastLinks[shared].valid()) {
            const LinkId previous = lastLinks[shared];
            nextLinks_[previous] = link;
            cableOfLink_.add(cableOfLink_[previous]);
        } else {
            cableOfLink_.add(firstLinks_.add(link));
        }
        if (shared.valid()) {
            lastLinks[shared] = link;
        }
    }
    size_ = firstLinks_.size();
}

std::vector<LinkId> CableIndex::linksOf(CableId cable) const {
    std::vector<LinkId> links = {firstLinkOf(cable)};
    if (nextLinks_.empty()) {
        return links;
    }
    while (nextLinks_[links.back()].valid()) {
        links.push_back(nextLinks_[links.back()]);
    }
    return links;
}

} // namespace fp
