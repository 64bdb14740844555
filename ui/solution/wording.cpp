#include "ui/solution/wording.h"

#include "core/messages/state_messages.h"

#include <QCoreApplication>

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

    static QString hold(const CubeState& state, const Palette& palette)
    {
        const int size = state.size();
        const auto at = [&](Face face, int row, int column) {
            return colour(palette[state.colourAt(positionOf(size, {face, row, column}))]);
        };
        if (const int middle = size / 2; size % 2 == 1) {
            return tr("Hold the cube with the %1 centre on top and the %2 centre towards you.")
                .arg(at(Face::U, middle, middle), at(Face::F, middle, middle));
        }
        return tr("Hold the cube so that its top front right corner has %1 on top, %2 towards you and %3 on "
                  "the right.")
            .arg(at(Face::U, size - 1, size - 1), at(Face::F, 0, size - 1), at(Face::R, 0, 0));
    }

    static QString piece(int size, std::span<const int> identities, const Palette& palette)
    {
        QStringList colours;
        for (const int home : identities) {
            if (pieceCentre(size, placeOf(size, home)) != pieceCentre(size, placeOf(size, identities[0])))
                return {};
            colours << colour(palette[faceOf(size, home)]);
        }
        const std::array names{tr("The %1 centre"), tr("The %1 edge"), tr("The %1 corner")};
        return colours.isEmpty() ? QString() : names[colours.size() - 1].arg(colours.join(u'-'));
    }

    static QString method(Method method)
    {
        return std::array{tr("Short"), tr("Shortest possible"), tr("Beginner’s method"),
                          tr("Learned")}[static_cast<int>(method)];
    }

private:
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

    /// The user may have chosen any colours, so this is the nearest that has a name.
    static QString colour(QRgb rgb)
    {
        std::vector<std::pair<QRgb, QString>> names{{0x8020a0, tr("purple")},     {0xff90c0, tr("pink")},
                                                    {0x181818, tr("black")},      {0x888888, tr("grey")},
                                                    {0x60c0f0, tr("light blue")}, {0x801838, tr("dark red")}};
        for (Colour usual = 0; usual < colourCount; ++usual)
            names.emplace_back(Palette().colours[usual], colourName(usual));
        return std::ranges::min(names, {},
                                [rgb](const auto& name) {
                                    return std::hypot(qRed(rgb) - qRed(name.first),
                                                      qGreen(rgb) - qGreen(name.first),
                                                      qBlue(rgb) - qBlue(name.first));
                                })
            .second;
    }
};

} // namespace

QString moveInWords(int size, Move move)
{
    return Wording::move(size, move);
}

QString holdInWords(const CubeState& state, const Palette& palette)
{
    return Wording::hold(state, palette);
}

QString pieceInWords(int size, std::span<const int> identities, const Palette& palette)
{
    return Wording::piece(size, identities, palette);
}

QString methodName(Method method)
{
    return Wording::method(method);
}

} // namespace cubewright
