#include "core/support/parallel.h"

#include <gmock/gmock.h>

#include <atomic>
#include <stdexcept>

namespace fp {
namespace {

/// A loop over so many items ends only if it is stopped.
constexpr Count endless = Count{1} << 50;

TEST(Workers, PassOnAnExceptionFromAnyLaneAndStopTheOthers) {
    for (const Count failing : {0, 1, 2}) {
        const auto visit = [&](Count lane, Count /*item*/) {
            if (lane == failing) {
                throw std::length_error("lane");
            }
        };
        EXPECT_THROW(forEachOnWorkers(endless, 3, {}, visit), std::length_error) << failing;
    }
}

TEST(Workers, PassOnAnExceptionFromNestedThreads) {
    const auto inner = [](Count lane, Count /*item*/) {
        if (lane == 1) {
            throw std::bad_alloc();
        }
    };
    const auto outer = [&](Count item) {
        if (item == 5) {
            forEachOnWorkers(endless, 2, {}, inner);
        }
    };
    EXPECT_THROW(forEachOnThreads(endless, 3, {}, outer), std::bad_alloc);
}

TEST(Workers, UseAllCoresAgainAfterAnException) {
    const Count lanes = workersFor(1000, 1'000'000);
    EXPECT_THROW(forEachOnThreads(2, 1, {}, [](Count /*item*/) { throw std::bad_alloc(); }), std::bad_alloc);
    EXPECT_EQ(workersFor(1000, 1'000'000), lanes);
}

TEST(Workers, StopWhenAsked) {
    const std::stop_source stop;
    std::atomic<Count> visited = 0;
    forEachOnThreads(endless, 2, {.stop = stop.get_token()}, [&](Count /*item*/) {
        ++visited;
        stop.request_stop();
    });
    EXPECT_GE(visited, 1);
}

} // namespace
} // namespace fp
