#include "tests/benchmarks/catalog_benchmarks.h"

#include "core/plan/plan.h"

#include <benchmark/benchmark.h>

namespace fp {
namespace {

/// Returns `count` user parts, which copy the entries of `builtIn` in turn. Each costs more than its original, so the
/// plan orders the same parts with or without them.
template <class Entry>
std::vector<Entry> costlierCopies(const std::vector<Entry>& builtIn, Count count) {
    std::vector<Entry> copies;
    for (Count index = 0; index < count; ++index) {
        Entry copy = builtIn[index % std::ssize(builtIn)];
        copy.id = "own-" + std::to_string(index);
        copy.part.clear();
        copy.aliases.clear();
        copy.price += Money::fromUnits(1) * (index + 1);
        copy.own = true;
        copies.push_back(std::move(copy));
    }
    return copies;
}

/// Times the plan of 16,384 endpoints on generic switches, which is quick enough to show any cost of the catalog. As in
/// the window, all plans of the design share its catalog entries.
void timePlans(benchmark::State& state, Catalog ownParts) {
    Design design = simpleDesign(16'384);
    design.catalog = KeptCatalog(std::move(ownParts));
    while (state.KeepRunning()) {
        const auto plan = makePlan(design, builtInCatalog());
        if (!plan) {
            state.SkipWithError(plan.error().message.render().c_str());
            return;
        }
        state.counters["links"] = static_cast<double>(plan->wiring.links.size());
    }
}

void withoutOwnParts(benchmark::State& state) {
    timePlans(state, Catalog());
}

void withOwnSwitches(benchmark::State& state) {
    timePlans(state, {.switches = costlierCopies(builtInCatalog().switches, state.range(0))});
}

void withOwnCables(benchmark::State& state) {
    std::vector<CableSpec> cables = costlierCopies(builtInCatalog().cables, state.range(0));
    // A cable has one part number per length, and the copies must not share those of the built-in cables.
    for (CableSpec& cable : cables) {
        for (std::string& partNumber : cable.parts) {
            partNumber += "-" + cable.id;
        }
    }
    timePlans(state, {.cables = std::move(cables)});
}

} // namespace

void registerCatalogBenchmarks() {
    benchmark::RegisterBenchmark("catalog/none", withoutOwnParts);
    benchmark::RegisterBenchmark("catalog/own-switches", withOwnSwitches)->Arg(1000);
    benchmark::RegisterBenchmark("catalog/own-cables", withOwnCables)->Arg(1000);
}

} // namespace fp
