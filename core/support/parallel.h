#pragma once

#include "core/support/job_context.h"
#include "core/support/units.h"

/// These loops run on several workers, each of which is one thread. Worker 0 is the calling thread, and it alone
/// reports progress. If a worker throws, the others stop after their current item, and the exception is rethrown to the
/// caller. The loops may be nested.
namespace fp {

/// Returns how many workers are worth starting for `items` items that take `cost` steps each.
Count workersFor(Count items, Count cost);

/// Visits item `i` on worker `i % workers`, in ascending order, so that each worker's results are the same on every
/// run. The loop ends early if `context` is stopped.
void forEachStriped(Count items, Count workers, const JobContext& context,
                    const std::function<void(Count worker, Count item)>& visit);

/// Gives the next item to whichever worker is free, which suits items of very unequal cost. If `threads` is 0, there is
/// one worker per core. If there are several items, `workersFor` returns 1 inside them, because the cores are in use.
void forEachDynamic(Count items, Count threads, const JobContext& context,
                    const std::function<void(Count item)>& visit);

} // namespace fp
