#pragma once

#include "core/analysis/sweep.h"

namespace fp {

/// Each endpoint sends `flows` flows, and every switch hashes each onto one of the links that lead nearer. An arc's
/// rate is as if all its links carried what the fullest does.
Carried overHashedPaths(const Network& network, const Traffic& traffic, Count flows, Seed seed,
                        const JobContext& context, Count visits = maxVisits);

} // namespace fp
