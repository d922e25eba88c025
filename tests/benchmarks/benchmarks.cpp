#include "core/advice/advice.h"
#include "core/analysis/analysis.h"
#include "core/export/tables/csv_tables.h"
#include "core/search/search.h"
#include "core/simulation/run.h"
#include "core/support/lookup.h"
#include "tests/benchmarks/heap_meter.h"
#include "tests/benchmarks/window_benchmarks.h"
#include "ui/drawing/floor_drawing.h"
#include "ui/report/documents.h"
#include "ui/support/application.h"
#include "ui/views/canvas.h"

#include <QApplication>
#include <QKeyEvent>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <chrono>

namespace {

using namespace fp;

Design designOf(Count endpoints, Count radix, const std::string& family) {
    Design design = simpleDesign(endpoints);
    design.fabrics[FabricId(0)].leaf.radix = radix;
    design.fabrics[FabricId(0)].topology.family = family;
    return design;
}

void timePlans(benchmark::State& state, const std::string& family, decltype(&makePlan) planner) {
    const Design design = designOf(state.range(0), state.range(1), family);
    while (state.KeepRunning()) {
        heap::resetPeak();
        const auto made = planner(design, builtInCatalog(), {});
        if (!made) {
            state.SkipWithError(made.error().message.render().c_str());
            return;
        }
        state.counters["heap"] = static_cast<double>(heap::peakBytes());
        state.counters["links"] = static_cast<double>(made->wiring.links.size());
    }
}

void plan(benchmark::State& state, const std::string& family) {
    timePlans(state, family, makePlan);
}

Length totalRoutedLength(const Plan& placed) {
    Length total;
    for (const LinkId link : placed.wiring.links.ids()) {
        total += placed.routedLengths[link];
    }
    return total;
}

/// Returns the cost of the cables and transceivers at the catalog's prices.
double cablingCost(const Plan& placed) {
    double cost = 0;
    for (const CablingPart& part : placed.cabling.parts) {
        cost += part.part.price.units() * static_cast<double>(part.quantity);
    }
    return cost;
}

/// All cabling as placed, and with the racks in plain order.
void placement(benchmark::State& state, const std::string& family) {
    Design design = designOf(state.range(0), state.range(1), family);
    while (state.KeepRunning()) {
        for (const bool inOrder : {false, true}) {
            design.floor.inOrder = inOrder;
            const Plan placed = *makePlan(design, builtInCatalog());
            state.counters[inOrder ? "plain_metres" : "metres"] = totalRoutedLength(placed).units();
            state.counters[inOrder ? "plain_cost" : "cost"] = cablingCost(placed);
        }
    }
}

/// The switch graph, exact hops and uniform loads, with a share of the links between switches failed.
void analysis(benchmark::State& state) {
    const FabricId fabric(0);
    const Plan tree = *makePlan(designOf(state.range(0), 64, "fat-tree"), builtInCatalog());
    const Count links = tree.wiring.links.size() - state.range(0);
    const Failures failures =
        *withRandomFailures(tree, fabric, {}, {.links = links * state.range(1) / 100}, Seed::Usual);
    while (state.KeepRunning()) {
        const Network network = networkOf(tree, fabric, 0, failures);
        const Hops hops = hopsOf(network);
        const Throughput uniform = throughputOf(network, trafficOf(network, Pattern::Uniform), {});
        if (hops.certainty != Certainty::Exact || uniform.certainty != Certainty::Exact) {
            state.SkipWithError("The figures are not exact.");
        }
    }
}

/// The usual search, on a given number of threads or with 0 on all cores.
void searchAll(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const Plan tree = *makePlan(designOf(state.range(0), 64, "fat-tree"), builtInCatalog());
    while (state.KeepRunning()) {
        const Clock::time_point start = Clock::now();
        Count found = 0;
        const auto note = [&](const Candidate&) {
            if (++found == 1 || found == 1000) {
                state.counters[found == 1 ? "first_ms" : "thousandth_ms"] =
                    std::chrono::duration<double, std::milli>(Clock::now() - start).count();
            }
        };
        const auto result = search(tree, {usualSpace(tree.sizing, FabricId(0)), {}, state.range(1), note});
        state.counters["candidates"] = static_cast<double>(result->candidates.size());
    }
}

/// One run at a load of 0.3 with its set-up and drain, on BookSim's 8 x 8 mesh or its 4-ary 5-tree.
void simulation(benchmark::State& state, const std::string& family) {
    Design design = designOf(state.range(0), 8, family);
    TopologySpec& spec = design.fabrics[FabricId(0)].topology;
    if (family == "mesh") {
        spec.sizing = Sizing::Textbook;
        spec.dims = {8, 8};
    } else {
        spec.tiers = 5;
        spec.cores = 256;
    }
    const Plan wired = *makePlan(design, builtInCatalog());
    while (state.KeepRunning()) {
        const auto bed = testbedOf(wired, FabricId(0), {.linkDelay = Cycles::fromSteps(1)});
        state.counters["flit_hops"] = static_cast<double>(runAt(*bed, 0.3).flitHops);
    }
}

/// Into memory that is thrown away, so that the disk is not what is timed.
void linksTable(benchmark::State& state) {
    const Plan tree = *makePlan(designOf(state.range(0), 128, "fat-tree"), builtInCatalog());
    const ByteSink nowhere = [](std::string_view) { return true; };
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(linksCsv(tree, {}, nowhere));
    }
}

/// One export to a file. With the format "none" it gives the memory that the others add to.
void exportOnce(benchmark::State& state, const std::string& format) {
    const auto tree = std::make_shared<const Plan>(*makePlan(designOf(131072, 128, "fat-tree"), builtInCatalog()));
    const QTemporaryDir folder;
    // The labels would fill 37,000 pages, so they are stopped after the first tenth.
    const std::stop_source stop;
    const JobContext context{stop.get_token(), [&](double done) {
                                 format == "labels-pdf" && done > 0.1 ? void(stop.request_stop()) : void();
                             }};
    while (state.KeepRunning()) {
        const ExportFormat* file = findById(ui::fileFormats(), format);
        if (file != nullptr ? !file->write(*tree, {.context = context}, folder.filePath("out").toStdString()) &&
                                  !stop.stop_requested()
                            : format == "pdf" && !ui::proposalPdf(tree, proposalOf(*tree, {}), {})) {
            state.SkipWithError("The export failed.");
        }
    }
}

/// What the window waits for: the plan and the trial plans behind its findings.
void advisedPlan(benchmark::State& state) {
    timePlans(state, "fat-tree", makeAdvisedPlan);
}

/// One step of panning and the repaint of the real canvas, at a zoom given in per cent of the whole floor.
void panFloor(benchmark::State& state) {
    ui::Canvas canvas;
    canvas.resize(1600, 1000);
    canvas.show();
    canvas.setDrawing(ui::floorDrawing(std::make_shared<Plan>(
                          *makePlan(designOf(state.range(0), 128, "fat-tree"), builtInCatalog()))),
                      ui::Display());
    canvas.zoom(quotient(state.range(1), 100));
    QApplication::processEvents();
    for (bool down = true; state.KeepRunning(); down = !down) {
        QKeyEvent key(QEvent::KeyPress, down ? Qt::Key_Down : Qt::Key_Up, {});
        QApplication::sendEvent(&canvas, &key);
        canvas.repaint();
    }
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    ui::prepareApplication();
    auto* trees = benchmark::RegisterBenchmark("plan/fat-tree", plan, "fat-tree");
    trees->Args({16384, 64})
        ->Args({65536, 64})
        ->Args({13107, 128})
        ->Args({131072, 128})
        ->Args({104858, 256})
        ->Args({1048576, 256});
    for (const Family& family : families().subspan(1)) {
        benchmark::RegisterBenchmark(("plan/" + family.id).c_str(), plan, family.id)->Args({131072, 128});
        benchmark::RegisterBenchmark(("placement/" + family.id).c_str(), placement, family.id)
            ->Args({16384, 64})
            ->Iterations(1);
    }
    benchmark::RegisterBenchmark("advised", advisedPlan)->Args({16384, 64})->Args({131072, 128});
    benchmark::RegisterBenchmark("analysis", analysis)->ArgsProduct({{65536}, {0, 10}});
    benchmark::RegisterBenchmark("search", searchAll)->ArgsProduct({{4096}, {0, 1}})->Iterations(1);
    benchmark::RegisterBenchmark("simulation/mesh", simulation, "mesh")->Arg(64);
    benchmark::RegisterBenchmark("simulation/fat-tree", simulation, "fat-tree")->Arg(1024);
    benchmark::RegisterBenchmark("links-csv", linksTable)->Arg(131072);
    for (const char* format : {"none", "xlsx", "pdf", "devices-csv", "links-csv", "installer-xlsx", "labels-csv",
                               "labels-pdf", "opensm", "slurm", "netbox", "cvt", "dot"}) {
        benchmark::RegisterBenchmark((std::string("export/") + format).c_str(), exportOnce, format)->Iterations(1);
    }
    benchmark::RegisterBenchmark("pan", panFloor)->ArgsProduct({{131072}, {100, 200, 400, 1600}});
    registerWindowBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
