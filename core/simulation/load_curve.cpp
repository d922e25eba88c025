#include "core/simulation/load_curve.h"

#include "core/support/parallel.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace fp {
namespace {

constexpr Count firstLoads = 10;
constexpr Count laterLoads = 3;
constexpr Count usualPoints = 13;

bool failed(const LoadPoint& point) {
    return point.end != RunEnd::Sustained;
}

/// Loads are whole hundredths, or finer under a low bound.
Count stepsInAllOf(const Testbed& bed) {
    return bed.bound >= 0.1 ? 100 : bed.bound >= 0.01 ? 1000 : 10'000;
}

/// Empty once the saturation is known to a step.
std::set<Count> nextStepsOf(const Testbed& bed, const LoadCurve& curve) {
    const auto all = static_cast<double>(stepsInAllOf(bed));
    std::set<Count> steps;
    if (curve.points.empty()) {
        const auto top = static_cast<Count>((bed.bound * all) + 1e-6);
        for (Count index = 1; index <= firstLoads; ++index) {
            steps.insert(std::max<Count>(1, top * index / firstLoads));
        }
    } else if (failed(curve.points.back())) {
        const Count low = std::llround(curve.saturation() * all);
        const Count high = std::llround(curve.points.back().load * all);
        for (Count index = 1; index <= laterLoads; ++index) {
            steps.insert(low + ((high - low) * index / (laterLoads + 1)));
        }
        steps.erase(low);
    }
    return steps;
}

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
    point.end = point.end == RunEnd::Sustained && load > bed.bound + 1e-6 ? RunEnd::Saturated : point.end;
    return point;
}

std::vector<LoadCurve> loadCurvesOf(std::span<const Testbed* const> beds, const JobContext& context,
                                    const std::function<void(std::span<const LoadCurve>)>& grown, Count threads) {
    std::vector<LoadCurve> curves(beds.size());
    std::mutex lock;
    Count done = 0;
    while (!context.stop.stop_requested()) {
        std::vector<std::pair<double, std::size_t>> runs;
        for (std::size_t index = 0; index < beds.size(); ++index) {
            const std::set<Count> steps = nextStepsOf(*beds[index], curves[index]);
            curves[index].whole = steps.empty();
            for (const Count step : steps) {
                runs.emplace_back(quotient(step, stepsInAllOf(*beds[index])), index);
            }
        }
        if (runs.empty()) {
            break;
        }
        std::ranges::sort(runs);
        forEachOnThreads(std::ssize(runs), threads, {context.stop}, [&](Count item) {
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
                grown ? grown(curves) : void();
                context.reportProgress(std::min(0.98, quotient(++done, usualPoints * std::ssize(beds))));
            }
        });
    }
    return curves;
}

} // namespace fp
