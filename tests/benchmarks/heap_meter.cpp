#include "tests/benchmarks/heap_meter.h"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

thread_local std::ptrdiff_t allocated = 0;
thread_local std::ptrdiff_t peak = 0;

void* recordAllocation(void* block) {
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    allocated += static_cast<std::ptrdiff_t>(malloc_usable_size(block));
    peak = std::max(peak, allocated);
    return block;
}

} // namespace

void fp::heap::resetPeak() {
    allocated = 0;
    peak = 0;
}

std::size_t fp::heap::peakBytes() {
    return peak;
}

void* operator new(std::size_t bytes) {
    return recordAllocation(std::malloc(std::max<std::size_t>(bytes, 1)));
}

void* operator new(std::size_t bytes, std::align_val_t alignment) {
    return recordAllocation(memalign(static_cast<std::size_t>(alignment), bytes));
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    operator delete(block);
}

void operator delete(void* block) noexcept {
    allocated -= static_cast<std::ptrdiff_t>(malloc_usable_size(block));
    std::free(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    operator delete(block);
}
