#pragma once

#include "core/puzzle/description.h"
#include "core/puzzle/families/posed_shape.h"

#include <map>
#include <set>

namespace cubewright {

/// The face, edge or corner that an axis points to.
struct Grip {
    Description::CutKind kind = Description::CutKind::Face;
    /// The facets that meet there.
    std::set<int> facets;
};

/// The moves of a cut solid, as Twizzle writes them: a grip is named by its facets, and the well-known
/// puzzles have shorter names besides.
class GripNotation {
public:
    /// `grips` are by axis.
    GripNotation(const PosedShape& shape, const Description& description, std::vector<Grip> grips);

    std::expected<Twists, NotationFault> parse(std::u16string_view text) const;
    QString format(Twist twist) const;
    std::vector<NamedTwist> namedTwists() const;
    /// The axes that have cuts, with those of the usual moves first.
    const std::vector<int>& turningAxes() const { return m_turningAxes; }

private:
    class Parser;

    /// What is written for an axis. It may lack the last two.
    struct Names {
        std::string narrow;
        std::string wide;
        std::string rotation;
    };
    /// What the letters of a move say.
    struct Word {
        /// The layers that turn when no number says otherwise.
        Twist twist;
        /// Whether a number counts layers, as in 3u, or picks one, as in 3U.
        bool isWide = false;
        bool takesNumbers = true;
        /// The amount that is one step.
        int unit = 1;
    };

    void nameByFacets();
    void rename(const std::string& grip, const Names& names);
    void addShortNames(const Description& description);
    void addCubeNames(const Description& description);
    void addTetrahedronNames(const Description& description);
    std::optional<int> axisOfFacets(std::string_view names) const;
    std::optional<Word> wordOf(const std::string& letters) const;
    Twist wholeOf(int axis) const;

    const PosedShape& m_shape;
    std::vector<Grip> m_grips;
    std::vector<Names> m_names;
    std::vector<int> m_turningAxes;
    /// Words that are not made of facets' names, or that mean something else.
    std::map<std::string, Word> m_words;
    /// Moves such as R++, which take no amount.
    std::map<std::string, Twist> m_fixedMoves;
};

} // namespace cubewright
