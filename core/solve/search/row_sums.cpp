#include "core/solve/search/row_sums.h"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solve/search/row_sums.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cubewright::search::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Up to three vectors of the sums stay in registers.
template <std::size_t vectors>
HWY_INLINE void sumColumns(const Rows& rows, std::size_t first, const std::uint8_t* pattern,
                           std::uint64_t* sums)
{
    const hn::CappedTag<std::uint64_t, rowLanes> tag;
    const std::size_t lanes = hn::Lanes(tag);
    auto left = hn::Zero(tag);
    auto middle = left;
    auto right = left;
    const std::uint64_t* keys = rows.keys + first;
    for (const std::uint32_t slot : rows.slotsSeen) {
        const std::uint64_t* row = keys + pattern[slot] * rows.length;
        left = hn::Add(left, hn::Load(tag, row));
        if constexpr (vectors > 1)
            middle = hn::Add(middle, hn::Load(tag, row + lanes));
        if constexpr (vectors > 2)
            right = hn::Add(right, hn::Load(tag, row + 2 * lanes));
        keys += rows.rowsPerSlot * rows.length;
    }
    hn::StoreU(left, tag, sums + first);
    if constexpr (vectors > 1)
        hn::StoreU(middle, tag, sums + first + lanes);
    if constexpr (vectors > 2)
        hn::StoreU(right, tag, sums + first + 2 * lanes);
}

void sumRows(const Rows& rows, const std::uint8_t* pattern, std::uint64_t* sums)
{
    const std::size_t lanes = hn::Lanes(hn::CappedTag<std::uint64_t, rowLanes>());
    std::size_t first = 0;
    for (; first + 3 * lanes <= rows.length; first += 3 * lanes)
        sumColumns<3>(rows, first, pattern, sums);
    if (first + 2 * lanes == rows.length)
        sumColumns<2>(rows, first, pattern, sums);
    else if (first < rows.length)
        sumColumns<1>(rows, first, pattern, sums);
}

} // namespace cubewright::search::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubewright::search {

HWY_EXPORT(sumRows);

void sumRows(const Rows& rows, const std::uint8_t* pattern, std::uint64_t* sums)
{
    HWY_DYNAMIC_DISPATCH(sumRows)(rows, pattern, sums);
}

} // namespace cubewright::search
#endif
