#include "core/support/parallel.h"

#include <gmock/gmock.h>

#include <atomic>
#include <stdexcept>
#include <thread>

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace fp {
namespace {

/// A loop over so many items ends only if it is stopped.
constexpr Count endless = Count{1} << 50;

TEST(Workers, PassOnAnExceptionFromAnyWorkerAndStopTheOthers) {
    for (const Count failing : {0, 1, 2}) {
        const auto visit = [&](Count worker, Count /*item*/) {
            if (worker == failing) {
                throw std::length_error("worker");
            }
        };
        EXPECT_THROW(forEachStriped(endless, 3, {}, visit), std::length_error) << failing;
    }
}

TEST(Workers, PassOnAnExceptionFromNestedThreads) {
    const auto inner = [](Count worker, Count /*item*/) {
        if (worker == 1) {
            throw std::bad_alloc();
        }
    };
    const auto outer = [&](Count item) {
        if (item == 5) {
            forEachStriped(endless, 2, {}, inner);
        }
    };
    EXPECT_THROW(forEachDynamic(endless, 3, {}, outer), std::bad_alloc);
}

TEST(Workers, UseAllCoresAgainAfterAnException) {
    const Count workers = workersFor(1000, 1'000'000);
    EXPECT_THROW(forEachDynamic(2, 1, {}, [](Count /*item*/) { throw std::bad_alloc(); }), std::bad_alloc);
    EXPECT_EQ(workersFor(1000, 1'000'000), workers);
}

TEST(Workers, StopWhenAsked) {
    const std::stop_source stop;
    std::atomic<Count> visited = 0;
    forEachDynamic(endless, 2, {.stop = stop.get_token()}, [&](Count /*item*/) {
        ++visited;
        stop.request_stop();
    });
    // Each worker finishes at most the item that it has begun.
    EXPECT_THAT(visited.load(), testing::AnyOf(1, 2));
}

TEST(Workers, TakeTheItemsInTurn) {
    std::vector<std::vector<Count>> visited(3);
    forEachStriped(7, 3, {}, [&](Count worker, Count item) { visited[worker].push_back(item); });
    EXPECT_EQ(visited, (std::vector<std::vector<Count>>{{0, 3, 6}, {1, 4}, {2, 5}}));
}

TEST(Workers, AreNotMultipliedInsideALoopThatFillsTheCores) {
    std::vector<Count> nestedWorkers(4);
    forEachDynamic(4, 2, {}, [&](Count item) { nestedWorkers[item] = workersFor(1000, 1'000'000); });
    EXPECT_THAT(nestedWorkers, testing::Each(1));
}

#ifdef __linux__
TEST(Workers, InheritThePriorityOfTheirCaller) {
    constexpr int lowestPriority = 19;
    // A pool that kept its threads would reuse the ones that this loop starts at normal priority.
    forEachStriped(3, 3, {}, [](Count /*worker*/, Count /*item*/) {});
    std::vector<int> priorities(3);
    std::thread([&] {
        setpriority(PRIO_PROCESS, 0, lowestPriority);
        forEachStriped(3, 3, {},
                       [&](Count worker, Count /*item*/) { priorities[worker] = getpriority(PRIO_PROCESS, 0); });
    }).join();
    EXPECT_THAT(priorities, testing::Each(lowestPriority));
}
#endif

} // namespace
} // namespace fp
