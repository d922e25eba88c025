#pragma once

#include "core/support/job_context.h"
#include "core/support/units.h"

/// An exception in any thread stops the others after their present item, and is then rethrown to the caller.
namespace fp {

/// How many threads are worth starting for `items` of `cost` steps each.
Count workersFor(Count items, Count cost);

/// Deals the items out to the lanes in turn, and stops early if asked. Each lane is one thread.
void forEachOnWorkers(Count items, Count lanes, const JobContext& context,
                      const std::function<void(Count lane, Count item)>& visit);

/// Hands the next item to whichever thread is free, for items of very unequal cost. With 0 threads there is one a core.
/// Where all threads have work, work within an item keeps to one lane.
void forEachOnThreads(Count items, Count threads, const JobContext& context,
                      const std::function<void(Count item)>& visit);

} // namespace fp
