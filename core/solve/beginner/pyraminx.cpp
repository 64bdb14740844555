#include "core/solve/beginner/teaching.h"

#include <QCoreApplication>
#include <algorithm>
#include <ranges>

namespace cubewright::beginner {
namespace {

bool areAlike(const QQuaternion& one, const QQuaternion& other)
{
    return std::abs(QQuaternion::dotProduct(one, other)) > 0.99F;
}

/// Tips, the centres behind them, the bottom edges, and the top edges.
class Pyraminx {
    Q_DECLARE_TR_FUNCTIONS(Pyraminx)

public:
    explicit Pyraminx(Walkthrough& walkthrough)
        : m_walkthrough(walkthrough), m_shape(walkthrough.state().shape())
    {
        std::vector<Place> places(m_shape.pieceCount());
        for (int position = 0; position < m_shape.stickerCount(); ++position)
            places[m_shape.sticker(position).piece].push_back(position);
        for (const auto& [layers, tip] : {std::pair(u"U", u"u"), {u"R", u"r"}, {u"L", u"l"}, {u"B", u"b"}}) {
            Corner& corner = m_corners.emplace_back(twistsOf(layers).front(), twistsOf(tip).front());
            for (const Place& place : places) {
                if (place.size() == 3 && turns(corner.layers, place))
                    (turns(corner.tipTwist, place) ? corner.tip : corner.centre) = place;
            }
        }
        for (const Place& place : places) {
            if (place.size() == 2)
                (turns(m_corners.front().layers, place) ? m_topEdges : m_bottomEdges).push_back(place);
        }
    }

    void teach()
    {
        m_walkthrough.beginStage(Stage::Tips, [this](const PuzzleState& state) { return settledIn(state); });
        for (const Corner& corner : m_corners) {
            turnUntil(corner.tipTwist, corner.tip,
                      tr("A tip turns on its own. Turn it until it matches the centre piece below it."),
                      [&](const PuzzleState& state) {
                          return areAlike(poseAt(state, corner.tip), poseAt(state, corner.centre));
                      });
        }
        m_walkthrough.beginStage(Stage::Centres,
                                 [this](const PuzzleState& state) { return settledIn(state); });
        for (const Corner& corner : m_corners)
            matchCentre(corner, tr("Each face gets the colour that the opposite corner lacks. Turn this "
                                   "corner until its centre piece agrees."));
        m_walkthrough.beginStage(Stage::BottomEdges,
                                 [this](const PuzzleState& state) { return settledIn(state); });
        while (seatedAmong(m_bottomEdges, m_walkthrough.state()) < 3)
            insertEdge();
        m_walkthrough.beginStage(Stage::TopEdges,
                                 [this](const PuzzleState& state) { return settledIn(state); });
        matchCentre(m_corners.front(),
                    tr("The bottom layer is whole. Turn the top until its centre piece matches again."));
        finishTop();
    }

private:
    /// The positions of one piece's stickers.
    using Place = std::vector<int>;

    struct Corner {
        Twist layers;
        Twist tipTwist;
        Place tip;
        Place centre;
    };

    struct Algorithm {
        const char16_t* notation;
        QString name;
    };

    Twists twistsOf(std::u16string_view notation) const { return m_shape.parse(notation).value(); }
    QVector3D middleOf(int sticker) const { return m_shape.piece(m_shape.sticker(sticker).piece).centre(); }
    bool turns(Twist twist, const Place& place) const
    {
        return m_shape.turns(twist, middleOf(place.front()));
    }
    static QQuaternion poseAt(const PuzzleState& state, const Place& place)
    {
        return state.poseAt(place.front());
    }

    static PuzzleState after(PuzzleState state, const Twists& twists)
    {
        state.apply(twists);
        return state;
    }

    /// The corners never change places among themselves, so they tell how the solved puzzle would be held.
    QQuaternion holdOf(const PuzzleState& state) const
    {
        return *std::ranges::find_if(m_shape.rotations, [&](const QQuaternion& hold) {
            return std::ranges::all_of(m_corners | std::views::take(2), [&](const Corner& corner) {
                const int position = corner.tip.front();
                return (hold * middleOf(state.stickerAt(position))).distanceToPoint(middleOf(position)) <
                       0.1F;
            });
        });
    }

    std::ptrdiff_t seatedAmong(const std::vector<Place>& places, const PuzzleState& state) const
    {
        return std::ranges::count_if(places, [&, hold = holdOf(state)](const Place& place) {
            return areAlike(poseAt(state, place), hold);
        });
    }

    std::vector<int> settledIn(const PuzzleState& state) const
    {
        const QQuaternion hold = holdOf(state);
        std::vector<int> settled;
        for (const Corner& corner : m_corners) {
            settled.append_range(corner.tip);
            settled.append_range(corner.centre);
        }
        for (const std::vector<Place>* edges : {&m_bottomEdges, &m_topEdges}) {
            for (const Place& place : *edges) {
                if (areAlike(poseAt(state, place), hold))
                    settled.append_range(place);
            }
        }
        return settled;
    }

    void turnUntil(Twist layers, const Place& subject, const QString& words,
                   const std::function<bool(const PuzzleState&)>& isRight)
    {
        for (const Twist twist : {layers, layers.inverse()}) {
            if (isRight(after(m_walkthrough.state(), {twist})))
                return m_walkthrough.play({.setUp = {twist}, .subject = subject, .see = words});
        }
    }

    void matchCentre(const Corner& corner, const QString& words)
    {
        turnUntil(corner.layers, corner.centre, words,
                  [&](const PuzzleState& state) { return seatedAmong({corner.centre}, state) == 1; });
    }

    /// The first set-up and algorithm that achieve something.
    std::optional<Walkthrough::Round> find(std::span<const Algorithm> algorithms, bool turnsTop,
                                           const std::function<bool(const PuzzleState&)>& achieves) const
    {
        for (const char16_t* top : std::array{u"", u"U", u"U'"} | std::views::take(turnsTop ? 3 : 1)) {
            for (const char16_t* whole : {u"", u"y", u"y'"}) {
                const Twists setUp = twistsOf(std::u16string(whole) + u' ' + top);
                for (const Algorithm& algorithm : algorithms) {
                    const Twists twists = twistsOf(algorithm.notation);
                    if (achieves(after(after(m_walkthrough.state(), setUp), twists)))
                        return Walkthrough::Round{
                            .setUp = setUp, .algorithm = twists, .algorithmName = algorithm.name};
                }
            }
        }
        return std::nullopt;
    }

    /// Plays a round, about the pieces that it moves to or from the bottom edges, or else about the top
    /// edges.
    void play(Walkthrough::Round round, const QString& see, const QString& hold, bool isArrival)
    {
        const PuzzleState before = after(m_walkthrough.state(), round.setUp);
        const PuzzleState end = after(before, round.algorithm);
        const auto isAtBottom = [this](const PuzzleState& state, int sticker) {
            return std::ranges::any_of(m_bottomEdges | std::views::join,
                                       [&](int position) { return state.stickerAt(position) == sticker; });
        };
        for (const int position : (isArrival ? m_topEdges : m_bottomEdges) | std::views::join) {
            if (isAtBottom(end, before.stickerAt(position)) == isArrival)
                round.subject.push_back(position);
        }
        if (round.subject.empty())
            round.subject = m_topEdges | std::views::join | std::ranges::to<std::vector>();
        round.see = see;
        round.hold = hold;
        m_walkthrough.play(round);
    }

    void insertEdge()
    {
        const std::array inserts{Algorithm{u"R U' R'", tr("Right insert")},
                                 Algorithm{u"L' U L", tr("Left insert")}};
        const std::ptrdiff_t seated = seatedAmong(m_bottomEdges, m_walkthrough.state());
        const auto seatsOne = [&](const PuzzleState& state) {
            return seatedAmong(m_bottomEdges, state) > seated;
        };
        if (const auto round = find(inserts, true, seatsOne)) {
            return play(*round, tr("This edge has the bottom colour."),
                        tr("Hold its place at the bottom front. Turn the top until raising that place, "
                           "turning the edge in and lowering it again will seat it."),
                        true);
        }
        play(find(inserts, false,
                  [&](const PuzzleState& state) { return seatedAmong(m_bottomEdges, state) == seated; })
                 .value(),
             tr("This edge is at the bottom, but wrong."),
             tr("Hold it in front. Inserting any other edge lifts it out."), false);
    }

    void finishTop()
    {
        const auto areHome = [this](const PuzzleState& state) {
            return std::ranges::all_of(m_topEdges, [&, hold = holdOf(state)](const Place& place) {
                return (hold * middleOf(state.stickerAt(place.front())))
                           .distanceToPoint(middleOf(place.front())) < 0.1F;
            });
        };
        const auto isSolved = [this](const PuzzleState& state) {
            return seatedAmong(m_topEdges, state) == 3;
        };
        const std::array cycles{Algorithm{u"R U R' U R U R'", tr("Edge cycle")},
                                Algorithm{u"R U' R' U' R U' R'", tr("Edge cycle, reversed")}};
        if (!areHome(m_walkthrough.state())) {
            play(find(cycles, false, areHome).value(), tr("The three top edges are in each other’s places."),
                 tr("This moves them round, even if two end up flipped."), true);
        }
        if (!isSolved(m_walkthrough.state())) {
            play(find(std::array{Algorithm{u"R' L R L' U L' U' L", tr("Flip two edges")}}, false, isSolved)
                     .value(),
                 tr("Two top edges are in their places, but flipped."),
                 tr("Hold them in front, one on each side."), true);
        }
    }

    Walkthrough& m_walkthrough;
    const PuzzleShape& m_shape;
    /// The top one first.
    std::vector<Corner> m_corners;
    std::vector<Place> m_bottomEdges;
    std::vector<Place> m_topEdges;
};

} // namespace

void teachPyraminx(Walkthrough& walkthrough)
{
    Pyraminx(walkthrough).teach();
}

} // namespace cubewright::beginner
