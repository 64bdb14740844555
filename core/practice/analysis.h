#pragma once

#include "core/practice/reconstruction.h"
#include "core/solve/methods/cases.h"
#include "core/solve/methods/stage_searches.h"

namespace cubewright {

/// What the states of a solve tell of it. Only a 3×3×3 has a method.
class Analysis {
public:
    enum class Style { Unknown, Cfop, Roux, Layers };

    struct Stage {
        QString name;
        Twists twists;
        /// How many twists come before it.
        std::size_t start = 0;
        /// The last-layer case that it begins with, if any.
        const methods::Case* recognised = nullptr;

        /// With the case, unless the name has that.
        QString title() const;
    };

    /// The stages are the solve's own parts if they have names, and else found from its states.
    explicit Analysis(Reconstruction solve);

    const Reconstruction& solve() const { return m_solve; }
    bool isSolved() const { return m_isSolved; }
    Style style() const { return m_style; }
    /// "CFOP", "Roux", "layers" or "unknown", in every language.
    QString styleKey() const;
    const std::vector<Stage>& stages() const { return m_stages; }

    /// The solve, with the stages as its parts.
    Reconstruction inStages() const;

    /// The best that was there as a stage began.
    struct Best {
        /// Translated: "a 5-move cross on yellow".
        QString words;
        /// On the cube as it was held then.
        Twists twists;
    };
    /// `colours` has a name for each face's.
    std::optional<Best> bestFor(const Stage& stage, const methods::StageSearches& searches,
                                const QStringList& colours) const;

private:
    /// The moments at which stages end, each with its name.
    using Ends = std::vector<std::pair<std::size_t, QString>>;

    Ends findStyle();
    methods::Reoriented reorientedAt(std::size_t moment) const;
    const methods::CaseSet* caseSetAt(const methods::Reoriented& reoriented) const;

    Reconstruction m_solve;
    bool m_isSolved = false;
    Style m_style = Style::Unknown;
    /// The colours that the method began with.
    Pose m_naming = 0;
    /// Before the first twist, and after each. Empty for a puzzle that has no method.
    std::vector<Poses> m_states;
    std::vector<Stage> m_stages;
};

/// A slice counts 2, as two turns of faces.
int halfTurnCount(const PuzzleShape& shape, std::span<const Twist> twists);
/// Any layers that turn together count 1.
int sliceTurnCount(const PuzzleShape& shape, std::span<const Twist> twists);

/// "a 5-move cross on yellow", and so on. Translated.
QString crossInWords(const methods::StageSearches::Way& way, const QStringList& colours);
QString pairInWords(const methods::StageSearches::Way& way, const QStringList& colours);

} // namespace cubewright
