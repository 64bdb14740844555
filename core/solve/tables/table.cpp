#include "core/solve/tables/table.h"

#include <algorithm>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace cubewright {
namespace {

constexpr std::size_t hugePage = 2 << 20;

} // namespace

void TableMemoryDeleter::operator()(void* memory) const
{
    operator delete(memory, std::align_val_t(hugePage));
}

void* allocateTableMemory(std::size_t bytes)
{
    const std::size_t wholePages = (bytes + hugePage - 1) / hugePage * hugePage;
    void* memory = operator new(wholePages, std::align_val_t(hugePage));
#ifdef __linux__
    // A huge page for a small table, or for the last scrap of a large one, would mostly be wasted.
    if (bytes > hugePage / 8)
        madvise(memory, std::max(hugePage, (bytes + hugePage / 2) / hugePage * hugePage), MADV_HUGEPAGE);
#endif
    return memory;
}

} // namespace cubewright
