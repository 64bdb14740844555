#pragma once

#include "core/puzzle/state.h"

namespace cubewright {

/// What can be seen of a puzzle: for each sticker of a chart, the index of a swatch, or `blank`.
using Colours = std::vector<std::uint8_t>;

/// How a real puzzle is written down: in My Cube, and as a line of text with a letter for each sticker.
class EntryRules {
public:
    static constexpr std::uint8_t blank = 255;

    /// Something that a sticker of the chart can be painted with.
    struct Swatch {
        QRgb colour = 0;
        /// Stands for it in a state's text.
        char letter = 0;
        /// Translated: "white", "thinnest".
        QString name;
        /// The key that paints it, where that is not its letter.
        char key = 0;

        char typed() const { return key != 0 ? key : letter; }
    };

    /// Something that no real puzzle has.
    struct Finding {
        /// Translated.
        QString sentence;
        /// The stickers of the chart that are concerned.
        std::vector<int> stickers;
        /// Translated: how to put the real puzzle right by hand, where that is known.
        QString mending;
    };

    struct Verdict {
        /// What is painted, and whatever that determines.
        Colours shown;
        /// Empty if it may be, or may yet become, a possible puzzle.
        std::vector<Finding> findings;
        /// Set once it is whole and possible. Stickers that look alike are given identities that turns can
        /// reach.
        std::optional<PuzzleState> state;
        /// With a state of a puzzle that may have any colour scheme: the swatch of each facet.
        Colours scheme;
    };

    virtual ~EntryRules() = default;

    /// The shape whose stickers are painted, when it is solved: the puzzle's own, unless that changes shape.
    virtual ShapePointer chart() const = 0;
    /// Where the chart is the puzzle itself, one for each facet, in their order.
    virtual std::vector<Swatch> swatches() const = 0;
    /// A translated sentence or two on what to paint, where that is more than each sticker's colour.
    virtual QString advice() const { return {}; }

    virtual Colours coloursOf(const PuzzleState& state) const = 0;
    virtual Verdict examine(const Colours& painted) const = 0;
};

/// The letters of a state's colours.
QString stateText(const PuzzleState& state);

} // namespace cubewright
