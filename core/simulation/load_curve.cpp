#include "core/simulation/load_curve.h"

#include "core/support/parallel.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace fp {
namespace {

constexpr Count initialLoads = 10;
constexpr Count loadsPerRefinement = 3;
/// Progress is reported against the number of points in a typical curve.
constexpr Count typicalPoints = 13;

bool failed(const LoadPoint& point) {
    return point.end != RunOutcome::Sustained;
}

/// Returns the number of load steps from zero to line rate. A low throughput bound needs finer steps.
Count resolutionOf(const Testbed& bed) {
    if (bed.bound >= 0.1) {
        return 100;
    }
    return bed.bound >= 0.01 ? 1000 : 10'000;
}

/// Returns the loads to run next, in steps. There are none once the saturation throughput is known to within one step.
std::set<Count> nextStepsOf(const Testbed& bed, const LoadCurve& curve) {
    const auto all = static_cast<double>(resolutionOf(bed));
    std::set<Count> steps;
    if (curve.points.empty()) {
        const auto top = static_cast<Count>((bed.bound * all) + 1e-6);
        for (Count index = 1; index <= initialLoads; ++index) {
            steps.insert(std::max<Count>(1, top * index / initialLoads));
        }
    } else if (failed(curve.points.back())) {
        const Count low = std::llround(curve.saturation() * all);
        const Count high = std::llround(curve.points.back().load * all);
        for (Count index = 1; index <= loadsPerRefinement; ++index) {
            steps.insert(low + ((high - low) * index / (loadsPerRefinement + 1)));
        }
        steps.erase(low);
    }
    return steps;
}

/// Inserts a point, and drops all points beyond the first load that is not sustained.
void add(LoadCurve& curve, const LoadPoint& point) {
    auto& points = curve.points;
    points.insert(std::ranges::upper_bound(points, point.load, {}, &LoadPoint::load), point);
    if (const auto first = std::ranges::find_if(points, failed); first != points.end()) {
        points.erase(first + 1, points.end());
    }
}

} // namespace

double LoadCurve::saturation() const {
    const auto last = std::find_if_not(points.rbegin(), points.rend(), failed);
    return last == points.rend() ? 0 : last->load;
}

LoadPoint pointAt(const Testbed& bed, double load, const JobContext& context) {
    LoadPoint point = runAt(bed, load, context);
    if (point.end == RunOutcome::Sustained && load > bed.bound + 1e-6) {
        point.end = RunOutcome::Saturated;
    }
    return point;
}

std::vector<LoadCurve> loadCurvesOf(std::span<const Testbed* const> beds, const JobContext& context,
                                    const std::function<void(std::span<const LoadCurve>)>& onPoint, Count threads) {
    std::vector<LoadCurve> curves(beds.size());
    std::mutex lock;
    Count done = 0;
    while (!context.stop.stop_requested()) {
        std::vector<std::pair<double, std::size_t>> runs;
        for (std::size_t index = 0; index < beds.size(); ++index) {
            const std::set<Count> steps = nextStepsOf(*beds[index], curves[index]);
            curves[index].whole = steps.empty();
            for (const Count step : steps) {
                runs.emplace_back(quotient(step, resolutionOf(*beds[index])), index);
            }
        }
        if (runs.empty()) {
            break;
        }
        std::ranges::sort(runs);
        forEachDynamic(std::ssize(runs), threads, {.stop = context.stop}, [&](Count item) {
            const auto [load, index] = runs[item];
            std::unique_lock held(lock);
            const std::vector<LoadPoint>& points = curves[index].points;
            if (!points.empty() && failed(points.back()) && points.back().load < load) {
                return;
            }
            held.unlock();
            const LoadPoint point = pointAt(*beds[index], load, context);
            held.lock();
            if (!context.stop.stop_requested()) {
                add(curves[index], point);
                if (onPoint) {
                    onPoint(curves);
                }
                ++done;
                context.reportProgress(std::min(0.98, quotient(done, typicalPoints * std::ssize(beds))));
            }
        });
    }
    return curves;
}

} // namespace fp
