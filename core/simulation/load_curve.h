#pragma once

#include "core/simulation/run.h"

namespace fp {

/// Latency against load, up to the first load that is not sustained.
struct LoadCurve {
    std::vector<LoadPoint> points; ///< By load.
    bool whole = false;

    /// The highest load that is sustained, or 0.
    double saturation() const;
};

/// `runAt`, except that no load above the bound counts as sustained. Deep buffers can hide a small excess for a whole
/// run.
LoadPoint pointAt(const Testbed& bed, double load, const JobContext& context = {});

/// Runs ten loads up to each testbed's bound, and then closes in on its saturation, on all cores. The curves do not
/// depend on the threads. `grown` gets them after each point, from any thread but from one at a time.
std::vector<LoadCurve> loadCurvesOf(std::span<const Testbed* const> beds, const JobContext& context = {},
                                    const std::function<void(std::span<const LoadCurve>)>& grown = {},
                                    Count threads = 0);

} // namespace fp
