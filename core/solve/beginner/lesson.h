#pragma once

#include "core/solve/beginner/pieces.h"
#include "core/solve/solver.h"

namespace cubewright::beginner {

/// A sequence of moves that is learnt by heart, and so is never merged with its neighbours.
struct Algorithm {
    /// The notation is that of a 3×3×3. The texts are translated.
    Algorithm(QString name, std::u16string_view notation, QString explanation);

    QString name;
    Moves moves;
    QString explanation;
};

/// Picks pieces out of a cube.
using Selection = std::function<bool(const Piece&)>;

Selection only(const Piece& piece);

/// The cube in the learner's hands, and the steps that have brought it there.
class Lesson {
public:
    /// `hold` is the rotation of the solved cube that the pieces are to be brought to.
    Lesson(int size, std::vector<Piece> pieces, const Orientation& hold);

    int size() const { return m_size; }
    std::vector<Piece> pieces(const Selection& selection) const;
    Piece current(const Piece& piece) const { return pieces(only(piece)).front(); }

    /// From now on, these pieces also matter whenever they are seated.
    void beginStage(Stage stage, const Selection& matter);

    /// Adds a step that is about some pieces, unless there are no moves.
    void play(const Moves& moves, const Selection& about, const QString& explanation,
              const QString& algorithmName = {});
    void play(const Algorithm& algorithm, const Selection& about);

    /// Turns the whole cube about the vertical, and then its top layer, by clockwise quarter turns.
    Moves setUp(int cubeTurns, int topTurns) const;

    const CubeSolution& solution() const& { return m_solution; }
    CubeSolution solution() && { return std::move(m_solution); }

private:
    int m_size;
    std::vector<Piece> m_pieces;
    std::vector<bool> m_matters;
    Stage m_stage{};
    CubeSolution m_solution;
};

/// Where a piece is, in words: "top front right".
QString whereIs(const Piece& piece);

} // namespace cubewright::beginner
