#include "core/picture/palette.h"

#include <algorithm>

namespace cubewright {

Palette Palette::usual(const PuzzleShape& shape)
{
    Palette palette{std::vector<QRgb>(shape.facets.size())};
    std::ranges::transform(shape.facets, palette.colours.begin(), &Facet::colour);
    return palette;
}

Palette Palette::colourBlind(std::span<const QRgb> usual)
{
    // After a cube's, which stand for its usual colours, each stands for itself.
    constexpr std::array<QRgb, 14> further{0xff009e73, 0xffcc79a7, 0xff7d7d7d, 0xff5b3a1a, 0xffc9b8f5,
                                           0xffddcc9a, 0xff14532d, 0xffa8ecd4, 0xff7b52d3, 0xff999933,
                                           0xffb8401a, 0xff0f7391, 0xffffb9b0, 0xff3d3d52};
    std::vector<QRgb> free = colourBlindPalette.colours;
    std::vector<QRgb> models = Palette().colours;
    for (std::size_t index = 0; free.size() < usual.size(); ++index) {
        free.push_back(further[index % further.size()]);
        models.push_back(free.back());
    }
    std::vector<std::tuple<int, std::size_t, std::size_t>> pairs;
    for (std::size_t index = 0; index < usual.size(); ++index) {
        for (std::size_t model = 0; model < models.size(); ++model) {
            const QRgb one = usual[index];
            const QRgb other = models[model];
            const int distance = std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                                 std::abs(qBlue(one) - qBlue(other));
            pairs.emplace_back(distance, index, model);
        }
    }
    std::ranges::sort(pairs);
    Palette palette{std::vector<QRgb>(usual.size()), true};
    for (const auto& [distance, index, model] : pairs) {
        if (palette.colours[index] == 0)
            palette.colours[index] = std::exchange(free[model], 0);
    }
    return palette;
}

Palette paletteFor(const std::array<char, 6>& letters, Palette palette)
{
    constexpr std::string_view initials = "WRGYOB";
    if (!std::ranges::is_permutation(letters, initials))
        return palette;
    // Someone who needs the colour-blind scheme keeps it.
    const Palette named = palette.symbols ? colourBlindPalette : Palette();
    std::ranges::transform(letters, palette.colours.begin(),
                           [&](char letter) { return named.colours[initials.find(letter)]; });
    return palette;
}

} // namespace cubewright
