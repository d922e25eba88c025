#pragma once

#include <functional>
#include <stop_token>

namespace fp {

/// Lets the caller of a long job follow its progress and cancel it.
struct JobContext {
    std::stop_token stop;
    std::function<void(double)> onProgress;

    /// Reports the fraction that is done. Returns false if the job should stop.
    bool reportProgress(double fraction) const {
        if (onProgress) {
            onProgress(fraction);
        }
        return !stop.stop_requested();
    }

    /// Returns the context for one part of this job, which maps the part's progress of 0 to 1 onto `from` to `to`.
    /// It must not outlive this context.
    JobContext part(double from, double to) const {
        return {.stop = stop,
                .onProgress = [this, from, to](double fraction) { reportProgress(from + ((to - from) * fraction)); }};
    }
};

} // namespace fp
