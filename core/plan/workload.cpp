#include "core/plan/workload.h"

#include "core/design/field.h"
#include "core/sizing/resizing.h"

namespace fp {
namespace {

/// Whole ports seldom give a ratio exactly: 2:1 on 64 ports is 43:21.
constexpr double rounding = 1.03;

struct Thresholds {
    Ratio suits;
    double bearable = 0;
};

Thresholds thresholdsOf(Workload workload) {
    constexpr auto all =
        std::to_array<Thresholds>({{{1, 1}, 1.5}, {{1, 1}, 1.25}, {{2, 1}, 4}, {{2, 1}, 4}, {{12, 1}, 48}});
    return all[static_cast<std::size_t>(workload)];
}

} // namespace

template <>
std::span<const Choice> choices<Suitability>() {
    static const std::vector<Choice> all = {
        {"suits", Message::tr("Suits")}, {"marginal", Message::tr("Marginal")}, {"unsuited", Message::tr("Too thin")}};
    return all;
}

Suitability suitabilityOf(Workload workload, double ratio) {
    const Thresholds thresholds = thresholdsOf(workload);
    return ratio <= thresholds.suits.value() * rounding ? Suitability::Suits
           : ratio <= thresholds.bearable * rounding    ? Suitability::Marginal
                                                        : Suitability::Unsuited;
}

Ratio ratioFor(Workload workload) {
    return thresholdsOf(workload).suits;
}

Message readingOf(double ratio) {
    ratio /= rounding;
    return ratio <= 1 ? Message::tr("Every endpoint can send at its full rate at once.")
           : ratio <= 1.25
               ? Message::tr("Only traffic that nearly all leaves its switch at once is slowed, by up to a fifth.")
           : ratio <= 1.5
               ? Message::tr("All-to-all traffic loses up to a third. Jobs that are packed close lose little.")
           : ratio <= 2
               ? Message::tr(
                     "All-to-all traffic runs at about half rate. Traffic that is local or comes in bursts does well.")
           : ratio <= 4
               ? Message::tr(
                     "Only a quarter to a half of the endpoints can send far at once. Work must be placed with care.")
               : Message::tr(
                     "Few endpoints can send far at once. This is for light traffic, or traffic between neighbours.");
}

bool suitsItsWorkload(const Plan& plan, FabricId fabric) {
    const auto& workload = plan.design().fabrics[fabric].workload;
    return !workload ||
           suitabilityOf(*workload, plan.sizing.fabrics[fabric].facts().ratio.value) != Suitability::Unsuited;
}

std::optional<Finding> workloadFinding(const Plan& plan, FabricId fabric) {
    const auto& workload = plan.design().fabrics[fabric].workload;
    const double ratio = plan.sizing.fabrics[fabric].facts().ratio.value;
    const Suitability suitability = workload ? suitabilityOf(*workload, ratio) : Suitability::Suits;
    if (suitability == Suitability::Suits) {
        return std::nullopt;
    }
    const bool marginal = suitability == Suitability::Marginal;
    Finding finding{marginal ? Severity::Note : Severity::Warning, FindingCode::RatioWorkload,
                    FieldRef(Field::Workload, fabric),
                    (marginal ? Message::tr("%1 is marginal for the workload \"%2\", which wants %3. %4")
                              : Message::tr("%1 is too thin for the workload \"%2\", which wants %3. %4"))
                        .with(ToOne{ratio}, labelOf(*workload), ratioFor(*workload).text(), readingOf(ratio))};
    if (plan.sizing.fabrics[fabric].family->reads(Field::Oversubscription)) {
        finding.fixes.push_back({Message::tr("Use %1").with(ratioFor(*workload).text()),
                                 editsForRatio(plan.sizing, fabric, ratioFor(*workload))});
    }
    return finding;
}

} // namespace fp
