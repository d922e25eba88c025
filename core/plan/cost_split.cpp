#include "core/plan/cost_split.h"

#include <cmath>

namespace fp {

IdVector<CableKindId, ByClass<double>> linkPrices(const Plan& plan) {
    IdVector<CablingPartId, double> parts;
    for (const CablingPart& part : plan.cabling.parts) {
        const BomLine* line = plan.bom.find(part.fabric, part.part.id);
        parts.add(line == nullptr ? 0 : line->unitPrice.units());
    }
    IdVector<CableKindId, ByClass<double>> prices(plan.cabling.kinds.size());
    for (const CableKindId id : prices.ids()) {
        const CableKind& kind = plan.cabling.kinds[id];
        double pieces = 0;
        for (const Share& share : kind.pieces) {
            pieces += share.part.valid() ? parts[share.part] / static_cast<double>(share.among) : 0;
        }
        for (const LinkClass linkClass : ByClass<double>::keys()) {
            const BomLine* flat = plan.design().fabrics[kind.fabric].flat.perLink[linkClass]
                                      ? plan.bom.find(kind.fabric, flatLinkId(linkClass))
                                      : nullptr;
            prices[id][linkClass] = flat != nullptr ? flat->unitPrice.units() : pieces;
        }
    }
    return prices;
}

CostSplit costSplit(const Plan& plan) {
    CostSplit split;
    for (const BomLine& line : plan.bom.lines) {
        split.byCategory[line.category] += line.total();
        if (line.medium) {
            split.byMedium[*line.medium] += line.unitPrice * line.quantity;
        }
        if (line.length) {
            split.cables[*line.medium] += line.quantity;
            split.cablesByLength[*line.length][*line.medium] += line.quantity;
        }
    }
    const auto prices = linkPrices(plan);
    for (const CableKindId id : prices.ids()) {
        const CableKind& kind = plan.cabling.kinds[id];
        for (const LinkClass linkClass : ByClass<Count>::keys()) {
            const Money cost = Money::fromUnits(prices[id][linkClass] * static_cast<double>(kind.links[linkClass]));
            split.byClass[linkClass][kind.medium] += cost;
            split.byMedium[kind.medium] += plan.design().fabrics[kind.fabric].flat.perLink[linkClass] ? cost : Money();
        }
    }
    return split;
}

} // namespace fp
