#pragma once

#include <QRgb>
#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace cubewright {

/// How a sticker stands out, on the cube and on the net. sticker.frag knows these numbers.
enum class Mark : std::uint8_t { None, Dimmed, Blank, Highlighted, Target };

/// The rings of Highlighted and Target stickers, in colours that no cube has.
inline constexpr std::array<QRgb, 2> ringColours{0xffff2fb8, 0xff10e0ff};

struct StickerMarks {
    /// By identity, so that a mark travels with its sticker. Stickers beyond its end have none.
    std::vector<Mark> marks;
    /// Makes `marks` go by position instead.
    bool byPosition = false;

    void set(std::span<const int> stickers, Mark mark)
    {
        for (const std::size_t sticker : stickers) {
            marks.resize(std::max(marks.size(), sticker + 1));
            marks[sticker] = mark;
        }
    }

    Mark at(int position, int sticker) const
    {
        const std::size_t index = byPosition ? position : sticker;
        return index < marks.size() ? marks[index] : Mark::None;
    }

    bool operator==(const StickerMarks&) const = default;
};

} // namespace cubewright
