#include "core/cube/facelets.h"

#include "core/cube/identities.h"

#include <algorithm>
#include <cmath>

namespace cubewright {
namespace {

bool isBlank(char16_t character)
{
    constexpr std::u16string_view others =
        u" \u0085\u00A0\u00AD\u1680\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF";
    return (character >= u'\t' && character <= u'\r') || (character >= u'\u2000' && character <= u'\u200F') ||
           others.find(character) != others.npos;
}

/// The plain capital for a letter of either case and width, or else 0.
char capitalOf(char16_t character)
{
    constexpr int fullWidthOffset = 0xFEE0;
    const int plain = character > fullWidthOffset ? character - fullWidthOffset : character;
    const int capital = plain & ~0x20;
    return capital >= 'A' && capital <= 'Z' ? static_cast<char>(capital) : '\0';
}

StateFault letterFault(StateFault::Kind kind, std::u16string_view text, std::size_t index)
{
    char32_t character = text[index];
    if (character >> 10 == 0xD800 >> 10 && index + 1 < text.size())
        character = 0x10000 + ((character & 0x3FF) << 10) + (text[index + 1] & 0x3FF);
    return {.kind = kind, .amount = static_cast<std::int64_t>(index) + 1, .character = character};
}

Alphabet likeliestAlphabet(std::u16string_view text)
{
    std::int64_t lead = 0;
    for (const char16_t character : text) {
        const char letter = capitalOf(character);
        lead += std::ranges::count(lettersOf(Alphabet::Initials), letter) -
                std::ranges::count(lettersOf(Alphabet::Faces), letter);
    }
    return lead > 0 ? Alphabet::Initials : Alphabet::Faces;
}

} // namespace

std::expected<Painting, StateFault> parsePainting(std::u16string_view text)
{
    using enum StateFault::Kind;
    Painting painting{.alphabet = likeliestAlphabet(text)};
    const std::string_view letters = lettersOf(painting.alphabet);
    const std::string_view otherLetters =
        lettersOf(painting.alphabet == Alphabet::Faces ? Alphabet::Initials : Alphabet::Faces);
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char letter = capitalOf(text[index]);
        if (const std::size_t colour = letters.find(letter); colour != letters.npos)
            painting.colours.push_back(static_cast<Colour>(colour));
        else if (otherLetters.find(letter) != otherLetters.npos)
            return std::unexpected(letterFault(MixedAlphabets, text, index));
        else if (!isBlank(text[index]))
            return std::unexpected(letterFault(BadLetter, text, index));
    }
    const std::int64_t count = std::ssize(painting.colours);
    const auto nearest = std::lround(std::sqrt(static_cast<double>(count) / 6));
    painting.size = static_cast<int>(std::clamp<long>(nearest, minSize, maxSize));
    if (count != stickerCount(painting.size))
        return std::unexpected(StateFault{.kind = WrongLength, .size = painting.size, .amount = count});
    return painting;
}

std::expected<EnteredCube, StateFault> enteredCube(const Painting& painting)
{
    const Inspector inspector(painting.size);
    if (const auto faults = inspector.faultsOf(painting); !faults.empty())
        return std::unexpected(faults.front());
    const Scheme scheme = likeliestScheme(painting, inspector.orbits());
    EnteredCube cube{identified(painting, scheme, inspector.orbits())};
    for (Colour colour = 0; colour < colourCount; ++colour)
        cube.letters[indexOf(scheme(colour))] = lettersOf(painting.alphabet)[colour];
    return cube;
}

std::expected<EnteredCube, StateFault> parseState(std::u16string_view text)
{
    return parsePainting(text).and_then(enteredCube);
}

} // namespace cubewright
