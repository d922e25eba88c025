#include "core/plan/known_parts.h"

#include "core/catalog/cable_options.h"
#include "core/design/options.h"

#include <algorithm>

namespace fp {

KnownParts::KnownParts(const Plan& plan) {
    const Catalog& catalog = plan.catalog();
    for (const Bom* bom : {&plan.bom, plan.growth ? &plan.growth->later : &plan.bom}) {
        for (const BomLine& line : bom->lines) {
            add(line.part, true);
        }
    }
    const auto addAll = [&](const auto& entries) {
        for (const CatalogEntry& entry : entries) {
            add(partOf(entry), false);
        }
    };
    addAll(catalog.switches);
    addAll(catalog.transceivers);
    addAll(catalog.nics);
    const auto addReels = [&](const auto& reels) {
        for (const SoldByLength& soldByLength : reels) {
            for (std::size_t index = 0; index < soldByLength.lengths.size(); ++index) {
                add(partOf(soldByLength, index, {}), false);
            }
        }
    };
    addReels(catalog.cables);
    addReels(catalog.fibers);
    for (const FabricPorts& ports : plan.sizing.ports) {
        const CableOptions cableOptions =
            ports.vendor ? CableOptions() : genericCableOptions(catalog.defaults(), ports);
        const auto addLengths = [&](const StockLengths& stockLengths) {
            for (const StockLength& sold : stockLengths.lengths) {
                add(sold.part, false);
            }
        };
        std::ranges::for_each(cableOptions.cables, addLengths);
        std::ranges::for_each(cableOptions.fibers, addLengths);
        for (const TransceiverOption& transceiver : cableOptions.transceivers) {
            add(transceiver.part, false);
        }
    }
}

KnownParts KnownParts::ofAllOptions(const Plan& plan) {
    KnownParts known(plan);
    for (const OptionId option : plan.design().options.ids()) {
        const auto other = option == plan.design().currentOption
                               ? Finding()
                               : makePlan(switchedTo(plan.design(), option), plan.catalog());
        for (const auto& [code, match] : other ? KnownParts(*other).byCode_ : std::map<std::string, Match>()) {
            known.byCode_.try_emplace(code, Match{match.id});
        }
    }
    return known;
}

void KnownParts::add(const Part& part, bool onBom) {
    byCode_.try_emplace(normalizedKey(part.id), Match{part.id, onBom});
    for (const std::string& alias : part.aliases) {
        byCode_.try_emplace(normalizedKey(alias), Match{part.id, onBom});
    }
}

const KnownParts::Match* KnownParts::find(std::string_view code) const {
    const auto found = byCode_.find(normalizedKey(code));
    return found == byCode_.end() ? nullptr : &found->second;
}

} // namespace fp
