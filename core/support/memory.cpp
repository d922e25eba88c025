#include "core/support/memory.h"

#include <new>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace fp {
namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20U;

/// Clearing a whole huge page takes less time than faulting in a quarter of it in small pages.
constexpr std::size_t large = hugePage / 4;

} // namespace

void* allocateArray(std::size_t bytes) {
    if (bytes < large) {
        return operator new(bytes);
    }
    const std::size_t whole = (bytes + hugePage - 1) / hugePage * hugePage;
    void* block = operator new(whole, std::align_val_t{hugePage});
#ifdef MADV_HUGEPAGE
    madvise(block, whole, MADV_HUGEPAGE);
#endif
    return block;
}

void freeArray(void* block, std::size_t bytes) noexcept {
    if (bytes < large) {
        operator delete(block);
    } else {
        operator delete(block, std::align_val_t{hugePage});
    }
}

} // namespace fp
