#include "ui/solution/wording.h"

#include "core/messages/state_messages.h"
#include "core/picture/colour_words.h"
#include "core/puzzle/cube_types.h"
#include "core/puzzle/twin.h"
#include "core/solve/beginner/walkthrough.h"

#include <QCoreApplication>
#include <QLocale>

namespace cubewright {
namespace {

class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString move(int size, Move move)
    {
        const Axis axis = axisOf(move.face);
        const QString what = layers(size, move.fromNearerFace(size));
        if (move.turns % 2 == 0) {
            const std::array wholeCube{tr("Tip the whole cube over, so that the back comes to the front."),
                                       tr("Turn the whole cube round, so that the back comes to the front."),
                                       tr("Roll the whole cube over, keeping the front towards you.")};
            return move.isRotation(size) ? wholeCube[static_cast<int>(axis)]
                                         : tr("Give %1 a half turn.").arg(what);
        }
        const bool forwards = (move.turns > 0) == (move.face == positiveFace(axis));
        switch (axis) {
        case Axis::X:
            return (forwards ? tr("Turn %1 away from you: the front goes up.")
                             : tr("Turn %1 towards you: the front goes down."))
                .arg(what);
        case Axis::Y:
            return (forwards ? tr("Turn %1 so that the front goes left.")
                             : tr("Turn %1 so that the front goes right."))
                .arg(what);
        default:
            return (forwards ? tr("Turn %1 so that the top goes right.")
                             : tr("Turn %1 so that the top goes left."))
                .arg(what);
        }
    }

    static QString twist(const PuzzleShape& shape, Twist twist)
    {
        const QString what = partTurned(shape, twist);
        const int steps = std::abs(twist.steps);
        const int whole = shape.axes[twist.axis].stepsPerTurn;
        if (2 * steps == whole)
            return tr("Give %1 a half turn.").arg(what);
        return (twist.steps > 0 ? tr("Turn %1 %2 clockwise, as you face it.")
                                : tr("Turn %1 %2 anticlockwise, as you face it."))
            .arg(what, steps == 1 ? tr("one step") : tr("%1 steps").arg(steps));
    }

    /// The stickers of the piece nearest to the eye among those with most stickers, which no other looks
    /// like.
    static std::vector<int> nearestPiece(const PuzzleShape& shape)
    {
        std::vector<std::vector<int>> positions(shape.pieceCount());
        for (int position = 0; position < shape.stickerCount(); ++position)
            positions[shape.sticker(position).piece].push_back(position);
        std::erase_if(positions, [](const std::vector<int>& piece) { return piece.empty(); });
        return std::ranges::max(positions, {}, [&](const std::vector<int>& piece) {
            return std::pair(piece.size(), (shape.homeView * middleOf(shape, piece.front())).z());
        });
    }

    static std::vector<Landmark> landmarks(const PuzzleState& state)
    {
        const PuzzleShape& shape = state.shape();
        std::vector<int> positions;
        if (const std::optional<int> size = shape.cubeSize()) {
            const int last = *size - 1;
            const int middle = *size / 2;
            for (const Place place :
                 *size % 2 == 1
                     ? std::vector<Place>{{Face::U, middle, middle}, {Face::F, middle, middle}}
                     : std::vector<Place>{{Face::U, last, last}, {Face::F, 0, last}, {Face::R, 0, 0}})
                positions.push_back(positionOf(*size, place));
        } else if (!shape.changesShape) {
            positions = nearestPiece(shape);
        }
        std::vector<Landmark> landmarks;
        for (const int position : positions)
            landmarks.push_back(
                {state.stickerAt(position), direction(shape.facets[shape.facetOf(position)].normal())});
        return landmarks;
    }

    static QString hold(const PuzzleState& state, const Palette& palette)
    {
        const PuzzleShape& shape = state.shape();
        QStringList colours;
        QStringList stickers;
        for (const Landmark& landmark : landmarks(state)) {
            colours << colourInWords(palette[shape.facetOf(landmark.sticker)]);
            stickers << tr("%1 on the %2 face").arg(colours.last(), landmark.side);
        }
        if (colours.isEmpty())
            return tr("Hold the puzzle as it is shown.");
        if (!state.cube()) {
            return tr("Hold the puzzle so that its %1 piece has %2.")
                .arg(direction(middleOf(shape, nearestPiece(shape).front())),
                     QLocale().createSeparatedList(stickers));
        }
        if (colours.size() == 2)
            return tr("Hold the cube with the %1 centre on top and the %2 centre towards you.")
                .arg(colours[0], colours[1]);
        return tr("Hold the cube so that its top front right corner has %1 on top, %2 towards you and %3 on "
                  "the right.")
            .arg(colours[0], colours[1], colours[2]);
    }

    static QString method(Method method)
    {
        return std::array{
            tr("Short"), tr("Shortest possible"), tr("Beginner’s method"), tr("Learned"), tr("CFOP"),
            tr("Roux")}[static_cast<int>(method)];
    }

private:
    static QVector3D middleOf(const PuzzleShape& shape, int sticker)
    {
        return shape.piece(shape.sticker(sticker).piece).centre();
    }

    /// "top front right".
    static QString direction(QVector3D towards)
    {
        towards.normalize();
        QStringList words;
        for (const Face face : {Face::U, Face::D, Face::F, Face::B, Face::R, Face::L}) {
            if (QVector3D::dotProduct(towards, toQt(frameOf(face).normal)) > 0.3F)
                words << faceName(face);
        }
        return words.join(u' ');
    }

    static QString partTurned(const PuzzleShape& shape, Twist twist)
    {
        const TwistAxis& axis = shape.axes[twist.axis];
        const QString side = direction(axis.direction);
        if (shape.isRotation(twist))
            return tr("the whole puzzle about its %1").arg(side);
        if (twist.first > 1)
            return twist.first == twist.last
                       ? tr("only layer %1 from the %2").arg(twist.first).arg(side)
                       : tr("layers %1 to %2 from the %3").arg(twist.first).arg(twist.last).arg(side);
        if (twist.last > 1)
            return tr("the %1 %n layer(s) together", nullptr, twist.last).arg(side);
        if (std::ranges::any_of(shape.facets, [&](const Facet& facet) {
                return QVector3D::dotProduct(facet.normal(), axis.direction) > 0.999F;
            }))
            return tr("the %1 face").arg(side);
        if (std::ranges::any_of(shape.namedTwists, [&](const NamedTwist& named) {
                return named.kind == NamedTwist::Kind::Tip && named.twist == twist.by(1);
            }))
            return tr("only the %1 tip").arg(side);
        return (!axis.opposite           ? tr("the %1 half")
                : axis.stepsPerTurn == 2 ? tr("the %1 edge")
                                         : tr("the %1 corner"))
            .arg(side);
    }

    static QString layers(int size, Move move)
    {
        const QString side = faceName(move.face);
        if (move.isRotation(size))
            return tr("the whole cube");
        if (move.last == 1)
            return tr("the %1 face").arg(side);
        if (move.first == 1)
            return tr("the %1 %n layer(s) together", nullptr, move.last).arg(side);
        if (move.first != move.last)
            return tr("layers %1 to %2 from the %3").arg(move.first).arg(move.last).arg(side);
        if (2 * move.first == size + 1)
            return tr("the middle layer between %1 and %2").arg(side, faceName(opposite(move.face)));
        return tr("only layer %1 from the %2").arg(move.first).arg(side);
    }
};

} // namespace

QString moveInWords(const PuzzleShape& shape, Twist twist)
{
    if (!isBox(shape))
        return Wording::twist(shape, twist);
    const TwistAxis& axis = shape.axes[twist.axis];
    return Wording::move(axis.layerCount(), moveOf(twist.by(twist.steps * 4 / axis.stepsPerTurn)));
}

QString holdInWords(const PuzzleState& state, const Palette& palette)
{
    return Wording::hold(state, palette);
}

std::vector<Landmark> landmarksOf(const PuzzleState& state)
{
    return Wording::landmarks(state);
}

QString explanationOf(const Step& step, const Palette& palette)
{
    QString text = step.explanation;
    for (int facet = 0; facet < std::ssize(palette.colours); ++facet)
        text.replace(beginner::colourMark(facet), colourInWords(palette[facet]));
    return text;
}

QString methodName(Method method)
{
    return Wording::method(method);
}

} // namespace cubewright
