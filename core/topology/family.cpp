#include "core/topology/family.h"

#include "core/design/field.h"

#include <algorithm>

namespace fp {

// Each is defined in the file of its name, or of its nearest kin.
Family fatTreeFamily();
Family dragonflyFamily();
Family dragonflyPlusFamily();
Family torusFamily();
Family meshFamily();
Family hypercubeFamily();
Family hyperXFamily();
Family flattenedButterflyFamily();

std::span<const Family> families() {
    static const std::vector<Family> table = {
        fatTreeFamily(), dragonflyFamily(), dragonflyPlusFamily(), torusFamily(),
        meshFamily(),    hypercubeFamily(), hyperXFamily(),        flattenedButterflyFamily()};
    return table;
}

bool Family::reads(Field field) const {
    return !isFamilySpecific(field) || std::ranges::count(fields, field) > 0;
}

bool isFamilySpecific(Field field) {
    return std::ranges::any_of(families(),
                               [&](const Family& family) { return std::ranges::count(family.fields, field) > 0; });
}

std::vector<Edit> changeFamily(FabricId fabric, const Family& family) {
    std::vector<Edit> edits = {{{Field::Family, fabric}, family.id}};
    for (const FieldInfo& info : fieldTable()) {
        if (isFamilySpecific(info.field)) {
            edits.push_back({{info.field, fabric},
                             info.field == Field::FitGroups ? family.reads(info.field) : defaultOf(info.field)});
        }
    }
    return edits;
}

Message unequalPathsAdvice() {
    return Message::tr(
        "Plain ECMP and packet spraying do not suit paths of unequal length: they leave the detours empty, or "
        "load them as if they were direct. Give each group an AS of its own, with VRFs that keep direct and "
        "detoured traffic apart, and use weighted ECMP or adaptive routing.");
}

Finding idleSwitches(const SizingRequest& request, Count built, Count needed) {
    const FieldRef field = request.at(Field::FitGroups);
    return {Severity::Note,
            FindingCode::IdleRouters,
            field,
            Message::tr("Groups of the balanced size have %1 switches for hosts, but %2 {2:holds|hold} them all.")
                .with(built, needed),
            {{infoOf(Field::FitGroups).label, {{field, true}}}}};
}

} // namespace fp
