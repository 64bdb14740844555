#include "core/course/first_exercises.h"

#include "core/course/positions.h"
#include "core/picture/colour_words.h"

#include <QCoreApplication>

namespace cubewright::course {
namespace {

class PieceQuiz final : public Exercise {
    Q_DECLARE_TR_FUNCTIONS(Course)

public:
    PieceQuiz(int size, Palette palette, Random& random)
        : Exercise(randomPosition(size, random)), m_palette(std::move(palette))
    {
        using Places = std::vector<const char*>;
        // Those in full view come first.
        const std::vector<Places> kinds =
            size == 2 ? std::vector<Places>{{"UFR"}, {"UFL", "UBR", "DFR"}, {"UBL", "DFL", "DBR"}}
                      : std::vector<Places>{{"U", "F", "R"},
                                            {"UF", "UR", "FR"},
                                            {"UFR"},
                                            {"FL", "UB", "DR"},
                                            {"UFL", "UBR", "DFR"}};
        for (const Places& places : kinds) {
            std::vector<int>& piece = m_pieces.emplace_back();
            for (const int position : beginner::positionsAt(size, places[random() % places.size()]))
                piece.push_back(state().at(position).home);
        }
    }

    QString question() const override
    {
        return pieceInWords(*cubeShape(state().size()), wanted(), m_palette);
    }
    bool wantsPicks() const override { return true; }

    std::vector<Hint> hints() const override
    {
        const int card = state().size() == 2 ? 0 : static_cast<int>(wanted().size()) - 1;
        return {{.words = tr("It may be half hidden. Drag the background to look around."), .card = card},
                {.words = tr("It has a pink ring."), .stickers = wanted(), .card = card}};
    }

protected:
    Verdict judgePick(int position) override
    {
        if (!std::ranges::contains(wanted(), state().at(position).home))
            return Verdict::Astray;
        if (m_next + 1 == m_pieces.size())
            return Verdict::Done;
        ++m_next;
        return Verdict::Good;
    }

private:
    const std::vector<int>& wanted() const { return m_pieces[m_next]; }

    Palette m_palette;
    std::vector<std::vector<int>> m_pieces;
    std::size_t m_next = 0;
};

class TurnDrill final : public Exercise {
    Q_DECLARE_TR_FUNCTIONS(Course)

public:
    TurnDrill(int size, Random& random) : Exercise(heldForSolving(size)), m_start(state())
    {
        // No two neighbours turn the same face, so none can be taken for undoing the last.
        constexpr std::array drills{u"R U F L' D R2 U' y F'", u"U R' D L F2 U' R y D'",
                                    u"F L U R' D' F' U2 y R"};
        m_moves = beginner::Sequence(size, drills[random() % drills.size()]).moves();
    }

    QString question() const override { return cubeShape(state().size())->nameOf(twistOf(wanted())); }
    bool isMeantHold(const CubeState& asSeen) const override { return asSeen == after(wanted()); }

    std::vector<Hint> hints() const override
    {
        const Move letter = Move::block(wanted().face, wanted().first, wanted().last, 1);
        const auto card = std::ranges::find(taughtMoves, letter, [this](const char16_t* notation) {
            return beginner::Sequence(state().size(), notation).moves().front();
        });
        Hint hint{wanted().turns == -1  ? tr("It has a dash, so turn this the other way.")
                  : wanted().turns == 2 ? tr("It has a 2, so turn this twice.")
                                        : tr("This is the letter.")};
        hint.card = static_cast<int>(card - taughtMoves.begin());
        return {hint, {.card = hint.card, .move = twistOf(secondHalf().value_or(wanted()))}};
    }

protected:
    Verdict judgeTurn() override
    {
        if (state() != after(wanted()))
            return state() == m_start || secondHalf() ? Verdict::None : Verdict::Astray;
        if (m_next + 1 == m_moves.size())
            return Verdict::Done;
        m_start = state();
        ++m_next;
        return Verdict::Good;
    }

private:
    Move wanted() const { return m_moves[m_next]; }

    CubeState after(Move move) const
    {
        CubeState moved = m_start;
        moved.apply(move);
        return moved;
    }

    /// If a half turn is half made.
    std::optional<Move> secondHalf() const
    {
        for (const int turns : {1, -1}) {
            if (const Move quarter = Move::outer(wanted().face, turns);
                wanted().turns == 2 && state() == after(quarter))
                return quarter;
        }
        return std::nullopt;
    }

    CubeState m_start;
    Moves m_moves;
    std::size_t m_next = 0;
};

} // namespace

std::unique_ptr<Exercise> pieceQuiz(int size, const Palette& palette, Random& random)
{
    return std::make_unique<PieceQuiz>(size, palette, random);
}

std::unique_ptr<Exercise> turnDrill(int size, Random& random)
{
    return std::make_unique<TurnDrill>(size, random);
}

} // namespace cubewright::course
