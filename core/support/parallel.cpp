#include "core/support/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <utility>

namespace fp {

namespace {

bool& sharesTheCores() {
    thread_local bool shares = false;
    return shares;
}

/// Marks this thread while it works on an item. The mark must go even if the item throws, since threads are reused.
class CoreSharing {
public:
    explicit CoreSharing(bool shares) : before_(std::exchange(sharesTheCores(), shares)) {}
    ~CoreSharing() { sharesTheCores() = before_; }
    CoreSharing(const CoreSharing&) = delete;
    CoreSharing& operator=(const CoreSharing&) = delete;

private:
    bool before_;
};

/// Runs each lane on a thread of its own, and the first on this one. When a lane throws, the token of the others is
/// stopped, and the exception is rethrown here after all have ended.
void runLanes(Count lanes, const std::stop_token& canceled,
              const std::function<void(Count lane, const std::stop_token& stop)>& run) {
    const std::stop_source ending;
    const std::stop_callback passOn(canceled, [&] { ending.request_stop(); });
    const auto runOrEndAll = [&](Count lane) {
        try {
            run(lane, ending.get_token());
        } catch (...) {
            ending.request_stop();
            throw;
        }
    };
    // A future waits for its thread as it is destroyed.
    std::vector<std::future<void>> others;
    for (Count lane = 1; lane < lanes; ++lane) {
        others.push_back(std::async(std::launch::async, runOrEndAll, lane));
    }
    runOrEndAll(0);
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace

Count workersFor(Count items, Count cost) {
    if (sharesTheCores()) {
        return 1;
    }
    constexpr Count stepsWorthAThread = 200'000;
    // Each lane keeps sums of its own for the whole fabric.
    constexpr Count maxLanes = 32;
    return std::max<Count>(
        1, std::min<Count>({items, items * cost / stepsWorthAThread, std::thread::hardware_concurrency(), maxLanes}));
}

void forEachOnWorkers(Count items, Count lanes, const JobContext& context,
                      const std::function<void(Count lane, Count item)>& visit) {
    constexpr Count reports = 50;
    runLanes(lanes, context.stop, [&](Count lane, const std::stop_token& stop) {
        const Count every = 1 + (items / lanes / reports);
        for (Count item = lane; item < items && !stop.stop_requested(); item += lanes) {
            visit(lane, item);
            if (lane == 0 && item / lanes % every == every - 1) {
                context.reportProgress(quotient(item, items));
            }
        }
    });
}

void forEachOnThreads(Count items, Count threads, const JobContext& context,
                      const std::function<void(Count item)>& visit) {
    constexpr Count reports = 100;
    const Count lanes =
        std::min<Count>(items, threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency()));
    std::atomic<Count> next = 0;
    runLanes(lanes, context.stop, [&](Count lane, const std::stop_token& stop) {
        const CoreSharing sharing(items > 1);
        Count reported = 0;
        for (Count item = next++; item < items && !stop.stop_requested(); item = next++) {
            visit(item);
            if (lane == 0 && item * reports / items > reported) {
                reported = item * reports / items;
                context.reportProgress(quotient(item, items));
            }
        }
    });
}

} // namespace fp
