#pragma once

#include <functional>
#include <stop_token>

namespace fp {

/// Lets the caller of long work follow it and stop it.
struct JobContext {
    std::stop_token stop;
    std::function<void(double)> onProgress;

    /// Reports the fraction done. False means that the work should stop.
    bool reportProgress(double fraction) const {
        if (onProgress) {
            onProgress(fraction);
        }
        return !stop.stop_requested();
    }

    /// A part of this work, whose own progress runs from 0 to 1. It must not outlive the whole.
    JobContext part(double from, double to) const {
        return {stop, [this, from, to](double fraction) { reportProgress(from + ((to - from) * fraction)); }};
    }
};

} // namespace fp
