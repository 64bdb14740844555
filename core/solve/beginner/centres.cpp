#include "core/cube/notation.h"
#include "core/cube/rotations.h"
#include "core/puzzle/cube_types.h"
#include "core/solve/beginner/sight.h"
#include "core/solve/beginner/teaching.h"

#include <QCoreApplication>
#include <ranges>

namespace cubewright::beginner {
namespace {

/// An algorithm that trades centre pieces between the top and one other face, and touches no third centre.
struct Trade {
    const char16_t* notation;
    Face source;
    bool isSwap;
    int leastSize = 4;
};

constexpr std::array trades{
    Trade{u"Rw U Rw'", Face::F, false},
    Trade{u"Rw U' Rw'", Face::F, false},
    Trade{u"Rw U2 Rw'", Face::F, false},
    Trade{u"Rw2 U Rw2", Face::D, false},
    Trade{u"Rw2 U2 Rw2", Face::D, false},
    Trade{u"Rw U Lw' U' Rw' U Lw", Face::F, true},
    Trade{u"Rw2 U Lw2 U' Rw2 U Lw2", Face::D, true},
    Trade{u"Rw U M' U' Rw' U M", Face::F, true, 5},
    Trade{u"Rw2 U M2 U' Rw2 U M2", Face::D, true, 5},
};

/// Every trade after every set-up, for a cube that has the centre to be built on top.
struct Ways {
    struct Way {
        Trade trade;
        int cubeTurns;
        Sequence setUp;
        Sequence algorithm;
    };

    explicit Ways(int size)
    {
        for (const Trade& trade : trades) {
            if (size < trade.leastSize)
                continue;
            const Sequence algorithm(size, trade.notation);
            for (int turns = 0; turns < 64; ++turns) {
                const Moves faces = joined(quarters(Move::outer(Face::U, 1), turns / 4 % 4),
                                           quarters(Move::outer(trade.source, 1), turns % 4));
                all.emplace_back(
                    trade, turns / 16,
                    Sequence(size, joined(quarters(Move::rotation(size, Face::U, 1), turns / 16), faces)),
                    algorithm);
            }
        }
    }

    std::vector<Way> all;
};

class Centres {
    Q_DECLARE_TR_FUNCTIONS(Reduction)

public:
    explicit Centres(Walkthrough& walkthrough) : m_walkthrough(walkthrough), m_size(walkthrough.cube().size())
    {
        for (const Face face : allFaces)
            m_centres[indexOf(face)] = positionsAt(m_size, faceLetters.substr(indexOf(face), 1));
        const Colours colours = coloursOf(walkthrough.cube());
        const auto agreement = [&](const Colours& goal) {
            int count = 0;
            for (const std::vector<int>& centre : m_centres) {
                // The middle of an odd cube's face cannot be moved, so it outweighs the rest.
                for (const int position : centre)
                    count += goal[position] != colours[position]                        ? 0
                             : m_size % 2 == 1 && position == centre[centre.size() / 2] ? 100
                                                                                        : 1;
            }
            return count;
        };
        const Colours solved = coloursOf(CubeState(m_size));
        m_goal = std::ranges::max(Sequence::holds(m_size) | std::views::transform([&](const Sequence& hold) {
                                      return hold(solved);
                                  }),
                                  {}, agreement);
    }

    void teach()
    {
        m_walkthrough.beginStage(Stage::Centres,
                                 [this](const PuzzleState& state) { return settledIn(state); });
        m_walkthrough.introduce(
            m_size % 2 == 1 ? tr("First make each face’s centre one colour: that of its middle piece.")
                            : tr("First make each face’s centre one colour. No piece says which, so keep to "
                                 "the order of the colours on the corners."));
        // Two opposite centres, and then round the cube. The sixth is what is left.
        for (const Face home : {Face::U, Face::D, Face::F, Face::R, Face::B}) {
            m_begun.push_back(indexOf(home));
            while (!isWhole(indexOf(home)))
                bringPieces(indexOf(home));
        }
        m_walkthrough.introduce({});
    }

private:
    Face faceFor(int colour) const
    {
        return *std::ranges::find(allFaces, colour,
                                  [&](Face face) { return m_goal[positionOf(m_size, {face})]; });
    }

    bool isWhole(int colour) const
    {
        return std::ranges::all_of(m_centres[indexOf(faceFor(colour))], [&](int position) {
            return indexOf(m_walkthrough.cube().colourAt(position)) == colour;
        });
    }

    std::vector<int> settledIn(const PuzzleState& state) const
    {
        std::vector<int> settled;
        for (const int position : m_centres | std::views::join) {
            if (std::ranges::contains(m_begun, indexOf(state.cube()->colourAt(position))))
                settled.push_back(position);
        }
        return settled;
    }

    void bringPieces(int colour)
    {
        const Face face = faceFor(colour);
        const Sequence& hold = *std::ranges::find(Sequence::holds(m_size), face, [&](const Sequence& each) {
            return faceOf(m_size, each.sourceOf(0));
        });
        const Colours colours = hold(coloursOf(m_walkthrough.cube()));
        m_goal = hold(m_goal);
        const std::vector<int>& top = m_centres[indexOf(Face::U)];
        const auto worth = [&](const Ways::Way& way) {
            if (std::ranges::contains(
                    m_begun, m_goal[way.setUp.sourceOf(m_centres[indexOf(way.trade.source)].front())]))
                return 0.0;
            int gain = 0;
            for (const int position : top)
                gain += int{colours[way.setUp.sourceOf(way.algorithm.sourceOf(position))] == colour} -
                        int{colours[position] == colour};
            return gain / (way.setUp.moveCount() + way.algorithm.moveCount() + 0.1 * (way.cubeTurns != 0));
        };
        const Ways::Way& way = *std::ranges::max_element(forSize<Ways>(m_size).all, {}, worth);
        Q_ASSERT(worth(way) > 0);
        m_goal = Sequence(m_size, quarters(Move::rotation(m_size, Face::U, 1), way.cubeTurns))(m_goal);

        std::vector<int> subject;
        for (const int position : top) {
            const int source = way.algorithm.sourceOf(position);
            if (faceOf(m_size, source) != Face::U && colours[way.setUp.sourceOf(source)] == colour)
                subject.push_back(source);
        }
        const bool isFromFront = way.trade.source == Face::F;
        m_walkthrough.play(
            {twistsOf(simplified(m_size, joined(hold.moves(), way.setUp.moves()))),
             twistsOf(way.algorithm.moves()), subject,
             way.trade.isSwap ? tr("Centre swap") : tr("Up, turn, down"),
             (isFromFront ? tr("Build the %1 centre on top, with more of its pieces in front.")
                          : tr("Build the %1 centre on top, with more of its pieces underneath."))
                 .arg(colourMark(colour)),
             way.trade.isSwap ? tr("Turn those two faces to line up one piece and the gap for it. The swap "
                                   "then trades just those two.")
                              : tr("Turn those two faces until the new pieces are on the right. Lift them, "
                                   "turn the top to keep them there, and lower the rest again.")});
    }

    Walkthrough& m_walkthrough;
    int m_size;
    std::array<std::vector<int>, 6> m_centres;
    /// The solved cube, held as the learner's is.
    Colours m_goal{};
    /// The colours whose centres are whole, and the one that is being built.
    std::vector<int> m_begun;
};

class PictureCentres {
    Q_DECLARE_TR_FUNCTIONS(Rules)

public:
    static void teach(Walkthrough& walkthrough, const PictureMask& pictures)
    {
        const auto middleOf = [](Face face) { return positionOf(3, {face, 1, 1}); };
        const auto hasPicture = [&](Face face) {
            return pictures[walkthrough.cube().at(middleOf(face)).home];
        };
        // Clockwise quarter turns by which a centre is out, where that shows.
        const auto twistOf = [&](Face face) {
            return hasPicture(face) ? (walkthrough.cube().at(middleOf(face)).rotation -
                                       walkthrough.cube().at({face}).rotation) &
                                          3
                                    : 0;
        };
        walkthrough.beginStage(Stage::PictureCentres, everySticker);
        // A state that turns can reach needs fewer rounds than this; any other must not go round for ever.
        constexpr int mostRounds = 12;
        for (int round = 0; round < mostRounds && std::ranges::any_of(allFaces, twistOf); ++round) {
            const Face face = std::ranges::max(
                allFaces, {}, [&](Face each) { return 4 * (twistOf(each) % 2) + twistOf(each); });
            // Quarter twists come in pairs. The other goes to a neighbour that needs it, or that cannot show
            // it.
            const Face partner = std::ranges::max(allFaces, {}, [&](Face each) {
                return axisOf(each) == axisOf(face)     ? -1
                       : !hasPicture(each)              ? 1
                       : twistOf(each) % 2 == 0         ? 0
                       : twistOf(each) == twistOf(face) ? 2
                                                        : 3;
            });
            const Face front = faceTowards(cross(frameOf(face).normal, frameOf(partner).normal));
            walkthrough.play(roundFor(twistOf(face), rotationMoves(3, Orientation(face, front).inverse())));
        }
    }

private:
    using Round = Walkthrough::Round;

    static Round roundFor(int twist, const Moves& hold)
    {
        const auto round = [&](const char16_t* notation, const char* subject, const QString& name) {
            return Round{twistsOf(hold),
                         twistsOf(parseMoves(notation, 3).value()),
                         positionsAt(3, subject),
                         name,
                         twist == 2 ? tr("The picture on a centre is upside down.")
                                    : tr("The picture on a centre is a quarter turn out."),
                         twist == 2 ? tr("Hold it on top.")
                                    : tr("Hold it on top, with the other ringed centre on the left. That one "
                                         "turns the other way.")};
        };
        return twist == 2   ? round(u"(U R L U2 R' L')2", "U", tr("Centre half turn"))
               : twist == 3 ? round(u"U M E M' U' M E' M'", "U L", tr("Centre pair, clockwise"))
                            : round(u"U' M E M' U M E' M'", "U L", tr("Centre pair, anticlockwise"));
    }
};

} // namespace

void teachCentres(Walkthrough& walkthrough)
{
    Centres(walkthrough).teach();
}

void teachPictureCentres(Walkthrough& walkthrough, const PictureMask& pictures)
{
    PictureCentres::teach(walkthrough, pictures);
}

} // namespace cubewright::beginner
