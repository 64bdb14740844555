#include "core/solve/beginner/sight.h"

#include <algorithm>
#include <cassert>
#include <ranges>

namespace cubewright::beginner {
namespace {

constexpr std::string_view sideLetters = "frbl";
constexpr std::array sideFaces{Face::F, Face::R, Face::B, Face::L};

auto wordsOf(std::string_view text)
{
    return text | std::views::split(' ') |
           std::views::transform([](auto word) { return std::string_view(word); }) |
           std::views::filter([](std::string_view word) { return !word.empty(); });
}

/// By position, a bit for each face that its piece touches.
struct FacesTouched {
    explicit FacesTouched(int size) : bits(stickerCount(size))
    {
        for (int position = 0; position < stickerCount(size); ++position) {
            for (const Face face : allFaces)
                bits[position] |= layerOf(size, pieceCentre(size, placeOf(size, position)), face) == 1
                                      ? 1 << indexOf(face)
                                      : 0;
        }
    }

    std::vector<int> bits;
};

/// Those of a place's stickers that lie on one face.
std::vector<int> positionsOn(int size, std::string_view place, char face)
{
    int wanted = 0;
    for (const char letter : place)
        wanted |= 1 << faceLetters.find(letter);
    const std::vector<int>& bits = forSize<FacesTouched>(size).bits;
    const int first = positionOf(size, {allFaces[faceLetters.find(face)]});
    std::vector<int> positions;
    for (int position = first; position < first + size * size; ++position) {
        if (bits[position] == wanted)
            positions.push_back(position);
    }
    return positions;
}

} // namespace

std::vector<int> positionsAt(int size, std::string_view places)
{
    std::vector<int> positions;
    for (const std::string_view place : wordsOf(places)) {
        for (const char face : place)
            positions.append_range(positionsOn(size, place, face));
    }
    return positions;
}

Sight::Sight(int size, std::string_view terms) : m_size(size), m_unmoved(&Sequence::holds(size).front())
{
    for (const std::string_view word : wordsOf(terms)) {
        const std::string_view place = word.substr(0, word.size() / 2);
        Term& term =
            m_terms.emplace_back(word[place.size()] == '=', std::string(word.substr(place.size() + 1)));
        assert(term.colours.size() == place.size());
        for (const char face : place)
            term.positions.push_back(positionsOn(size, place, face).at(0));
        term.allPositions = positionsAt(size, place);
    }
    constexpr std::array<std::string_view, 4> corners{"DFL", "DBR", "DBL", "DFL"};
    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        const char face = faceLetters[indexOf(sideFaces[side])];
        m_sides[side] =
            positionsOn(size, size == 2 ? corners[side] : std::string_view(&face, 1), face).front();
    }
}

bool Sight::holds(const Term& term, const Colours& colours, const Sequence& moves) const
{
    const auto fits = [&](char letter, int position) {
        const int colour = colours[moves.sourceOf(position)];
        switch (letter) {
        case '.': return true;
        case 'w': return colour == firstColour;
        case 'W': return colour != firstColour;
        case 'y': return colour == lastColour;
        case 'Y': return colour != lastColour;
        default: return colour == colours[moves.sourceOf(m_sides[sideLetters.find(letter)])];
        }
    };
    if (term.isOrdered)
        return std::ranges::equal(term.colours, term.positions, fits);
    return std::ranges::all_of(term.colours, [&](char letter) {
        return std::ranges::any_of(term.positions, [&](int position) { return fits(letter, position); });
    });
}

bool Sight::isIn(const Colours& colours, const Sequence& moves) const
{
    return std::ranges::all_of(m_terms, [&](const Term& term) { return holds(term, colours, moves); });
}

int Sight::progressIn(const Colours& colours) const
{
    return static_cast<int>(std::ranges::count_if(
        m_terms | std::views::take(4), [&](const Term& term) { return holds(term, colours, *m_unmoved); }));
}

std::vector<int> Sight::positionsThatHold(const Colours& colours) const
{
    std::vector<int> positions;
    for (const Term& term : m_terms) {
        if (holds(term, colours, *m_unmoved))
            positions.append_range(term.allPositions);
    }
    return positions;
}

void Sight::paint(std::vector<std::optional<int>>& colours, const Colours& solved) const
{
    for (const Term& term : m_terms) {
        for (const auto [letter, position] : std::views::zip(term.colours, term.positions)) {
            if (letter == 'w' || letter == 'y')
                colours[position] = letter == 'w' ? firstColour : lastColour;
            else if (sideLetters.contains(letter))
                colours[position] = solved[m_sides[sideLetters.find(letter)]];
            // The colour of the opposite side is plainly wrong there.
            else if (letter == 'Y')
                colours[position] = solved[positionOf(m_size, {opposite(faceOf(m_size, position))})];
            else
                colours[position].reset();
        }
    }
}

} // namespace cubewright::beginner
