#pragma once

#include <cstddef>

namespace fp {

/// Allocates large blocks in huge pages, if the system has them. Faulting in small pages one by one would take a third
/// of the time of a large plan.
void* allocateArray(std::size_t bytes);
/// Frees a block from `allocateArray`. `bytes` must be the size that was requested.
void freeArray(void* block, std::size_t bytes) noexcept;

/// Lets a standard container use `allocateArray`.
template <class Item>
struct ArrayAllocator {
    using value_type = Item;

    ArrayAllocator() = default;
    template <class Other>
    ArrayAllocator(const ArrayAllocator<Other>& /*other*/) {}

    Item* allocate(std::size_t count) { return static_cast<Item*>(allocateArray(count * sizeof(Item))); }
    void deallocate(Item* block, std::size_t count) noexcept { freeArray(block, count * sizeof(Item)); }
    bool operator==(const ArrayAllocator&) const = default;
};

} // namespace fp
