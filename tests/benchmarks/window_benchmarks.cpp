#include "tests/benchmarks/window_benchmarks.h"

#include "ui/window/main_window.h"
#include "ui/window/results_pane.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#include <benchmark/benchmark.h>

namespace fp {
namespace {

void load(ui::MainWindow& window, Count endpoints, Count radix, const std::string& family = "fat-tree") {
    Design design = simpleDesign(endpoints);
    design.fabrics[FabricId(0)].leaf.radix = radix;
    design.fabrics[FabricId(0)].topology.family = family;
    window.show();
    window.document().replace({design}, {});
    window.planner().job().await();
}

/// The longest that the UI thread is kept from its events, while the count changes as it does under a drag.
double longestStall(ui::MainWindow& window, Count endpoints, int stepMilliseconds) {
    constexpr Count steps = 12;
    QElapsedTimer since;
    qint64 longest = 0;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, [&] { longest = std::max(longest, since.restart()); });
    QEventLoop loop;
    QTimer drag;
    Count step = 0;
    QObject::connect(&drag, &QTimer::timeout, [&, gesture = window.document().newGesture()] {
        Design design = window.document().design();
        design.groups[GroupId(0)].count = endpoints - (endpoints / 100 * (step % 2));
        ++step <= steps ? window.document().change(design, {}, gesture) : step > steps + 4 ? loop.quit() : void();
    });
    since.start();
    pulse.start(1);
    drag.start(stepMilliseconds);
    loop.exec();
    return static_cast<double>(longest);
}

void drag(benchmark::State& state, ui::ViewType view, const std::string& family) {
    ui::MainWindow window(builtInCatalog());
    load(window, 131'072, 128, family);
    window.results().showView(view);
    QApplication::processEvents();
    while (state.KeepRunning()) {
        state.counters["stall_ms"] = longestStall(window, 131'072, 120);
    }
}

/// Every view in turn, with an edit or two in each.
void million(benchmark::State& state) {
    ui::MainWindow window(builtInCatalog());
    load(window, 1'048'576, 256);
    while (state.KeepRunning()) {
        double longest = 0;
        for (const ui::ViewKind& kind : ui::viewKinds()) {
            window.results().showView(kind.type);
            longest = std::max(longest, longestStall(window, 1'048'576, 250));
        }
        state.counters["stall_ms"] = longest;
    }
}

} // namespace

void registerWindowBenchmarks() {
    for (const ui::ViewKind& kind : ui::viewKinds()) {
        // Only this view is drawn differently for each family.
        const bool perFamily = kind.type == ui::ViewType::Topology;
        for (const Family& family : perFamily ? families() : families().first(1)) {
            const std::string which = perFamily ? kind.id + "-" + family.id : kind.id;
            benchmark::RegisterBenchmark(("window/drag/" + which).c_str(), drag, kind.type, family.id)->Iterations(1);
        }
    }
    benchmark::RegisterBenchmark("window/million", million)->Iterations(1);
}

} // namespace fp
