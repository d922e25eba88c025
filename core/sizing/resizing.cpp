#include "core/sizing/resizing.h"

#include "core/design/field.h"
#include "core/sizing/sizing.h"

namespace fp {

Design withNodes(Design design, GroupId group, Count nodes) {
    design.groups[group].count = nodes;
    return design;
}

Count tiersOf(const SizedDesign& sized, FabricId fabric) {
    const auto* tiered = std::get_if<Tiered>(&sized.fabrics[fabric].facts().geometry);
    return tiered != nullptr ? tiered->tiers : 0;
}

Count maxNodesBelow(const Design& design, const Catalog& catalog, GroupId group, Count below,
                    const std::function<bool(const SizedDesign&)>& test) {
    Count works = 0;
    for (Count fails = below; fails - works > 1;) {
        const Count middle = (works + fails) / 2;
        const auto sized = sizeDesign(withNodes(design, group, middle), catalog);
        (sized && test(*sized) ? works : fails) = middle;
    }
    return works;
}

std::vector<Edit> editsForRatio(const SizedDesign& plan, FabricId fabric, Ratio ratio) {
    std::vector<Edit> edits;
    if (!plan.fabrics[fabric].family->reads(Field::Oversubscription)) {
        edits = changeFamily(fabric, families().front());
    }
    for (const Field field : {Field::Sizing, Field::UpperOversubscription, Field::LeafDown, Field::LeafUp,
                              Field::Spines, Field::LeavesPerPod, Field::SpinesPerPod, Field::Cores}) {
        if (valueOf(plan.design, {field, fabric}) != defaultOf(field)) {
            edits.push_back({{field, fabric}, defaultOf(field)});
        }
    }
    edits.push_back({{Field::Oversubscription, fabric}, ratio});
    return edits;
}

} // namespace fp
