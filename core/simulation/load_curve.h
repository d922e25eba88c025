#pragma once

#include "core/simulation/run.h"

namespace fp {

/// Latency against offered load, up to the first load that is not sustained.
struct LoadCurve {
    std::vector<LoadPoint> points; ///< The points are sorted by load.
    bool whole = false;            ///< The curve is complete, so its saturation throughput is final.

    /// Returns the saturation throughput, which is the highest sustained load, or 0 if no load is sustained.
    double saturation() const;
};

/// Works like `runAt`, except that a load above the testbed's bound never counts as sustained. Deep buffers can hide a
/// small overload for a whole run.
LoadPoint pointAt(const Testbed& bed, double load, const JobContext& context = {});

/// Runs ten loads up to each testbed's bound, and then narrows down its saturation throughput. The curves do not depend
/// on the number of threads, which is one per core if `threads` is 0. `onPoint` receives the curves after each new
/// point. It may be called from any thread, but never concurrently.
std::vector<LoadCurve> loadCurvesOf(std::span<const Testbed* const> beds, const JobContext& context = {},
                                    const std::function<void(std::span<const LoadCurve>)>& onPoint = {},
                                    Count threads = 0);

} // namespace fp
