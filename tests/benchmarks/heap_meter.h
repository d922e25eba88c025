#pragma once

#include <cstddef>

/// The heap meter counts the bytes that the calling thread has allocated with `new`. It is exact even for small plans,
/// where the resident size of the process is too coarse.
namespace fp::heap {

void resetPeak();
/// Returns the peak of allocated bytes since the last reset. Bytes allocated before the reset do not count.
std::size_t peakBytes();

} // namespace fp::heap
