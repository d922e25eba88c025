#include "app/cli/interrupts.h"

#include <csignal>

namespace fp::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

} // namespace

JobContext interruptible() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int) { interrupted = 1; });
    }
    // A signal handler can safely do no more than set a flag, so the job's next progress report requests the stop.
    const std::stop_source source;
    const auto stopIfInterrupted = [source](double /*progress*/) {
        if (interrupted != 0) {
            source.request_stop();
        }
    };
    return {.stop = source.get_token(), .onProgress = stopIfInterrupted};
}

} // namespace fp::cli
