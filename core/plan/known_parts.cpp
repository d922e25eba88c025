#include "core/plan/known_parts.h"

#include "core/catalog/cable_options.h"
#include "core/design/options.h"

#include <algorithm>

namespace fp {

KnownParts::KnownParts(const Plan& plan) {
    const Catalog& catalog = *plan.catalog;
    for (const Bom* bom : {&plan.bom, plan.growth ? &plan.growth->later : &plan.bom}) {
        for (const BomLine& line : bom->lines) {
            add(line.part, true);
        }
    }
    const auto addAll = [&](const auto& entries) {
        for (const Listing& entry : entries) {
            add(partOf(entry), false);
        }
    };
    addAll(catalog.switches);
    addAll(catalog.modules);
    addAll(catalog.adapters);
    const auto addReels = [&](const auto& reels) {
        for (const Reel& reel : reels) {
            for (std::size_t index = 0; index < reel.lengths.size(); ++index) {
                add(partOf(reel, index, {}), false);
            }
        }
    };
    addReels(catalog.cables);
    addReels(catalog.fibres);
    for (const FabricPorts& ports : plan.ports) {
        const Kit kit = ports.vendor ? Kit() : genericKit(catalog.base(), ports);
        const auto addLengths = [&](const Assortment& assortment) {
            for (const SoldLength& sold : assortment.lengths) {
                add(sold.part, false);
            }
        };
        std::ranges::for_each(kit.cables, addLengths);
        std::ranges::for_each(kit.fibres, addLengths);
        for (const KitModule& module : kit.modules) {
            add(module.part, false);
        }
    }
}

KnownParts KnownParts::ofAllOptions(const Plan& plan) {
    KnownParts known(plan);
    for (const OptionId option : plan.design.options.ids()) {
        const auto other =
            option == plan.design.currentOption ? Finding() : makePlan(switchedTo(plan.design, option), *plan.catalog);
        for (const auto& [code, match] : other ? KnownParts(*other).byCode_ : std::map<std::string, Match>()) {
            known.byCode_.try_emplace(code, Match{match.id});
        }
    }
    return known;
}

void KnownParts::add(const Part& part, bool onBill) {
    byCode_.try_emplace(folded(part.id), Match{part.id, onBill});
    for (const std::string& alias : part.aliases) {
        byCode_.try_emplace(folded(alias), Match{part.id, onBill});
    }
}

const KnownParts::Match* KnownParts::find(std::string_view code) const {
    const auto found = byCode_.find(folded(code));
    return found == byCode_.end() ? nullptr : &found->second;
}

} // namespace fp
