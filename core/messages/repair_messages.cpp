#include "core/messages/repair_messages.h"

#include "core/messages/state_messages.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

namespace cubewright {
namespace {

class RepairMessages {
    Q_DECLARE_TR_FUNCTIONS(RepairMessages)

public:
    static QString instruction(const Repair& repair)
    {
        const Painting& result = repair.result;
        const int first = repair.stickers.front();
        const int last = repair.stickers.back();
        switch (repair.kind) {
        case Repair::Kind::Recolour:
            return tr("Change the sticker at %1 to %2.")
                .arg(place(result.size, first), colourName(result.colours[first], result.alphabet));
        case Repair::Kind::TurnFaces: return tr("Turn the entry of %1.").arg(turnedFaces(repair.turns));
        case Repair::Kind::SwapStickers:
            return tr("Exchange the stickers at %1 and %2.")
                .arg(place(result.size, first), place(result.size, last));
        case Repair::Kind::SwapFaces:
            return tr("Exchange the entries of the %1 and %2 faces.")
                .arg(faceName(faceOf(result.size, first)), faceName(faceOf(result.size, last)));
        case Repair::Kind::Reassemble: return tr("I have mended my cube in this way.");
        }
        return {};
    }

    static QString mending(const StateFault& fault)
    {
        const QString piece = coloursName(fault.colours, fault.alphabet);
        if (fault.kind == StateFault::Kind::TwistedCorner) {
            return (fault.amount > 0
                        ? tr("Twist the %1 corner a third of a turn clockwise, by hand, where it sits.")
                        : tr("Twist the %1 corner a third of a turn anticlockwise, by hand, where it sits."))
                .arg(piece);
        }
        if (fault.kind == StateFault::Kind::FlippedEdge)
            return tr("Prise out the %1 edge and put it back the other way round.").arg(piece);
        return tr("Prise out the two pieces and exchange them, so that the sticker at %1 trades places with "
                  "the one at %2.")
            .arg(place(fault.size, fault.stickers[0]),
                 place(fault.size, fault.stickers[fault.stickers.size() / 2]));
    }

    static QString advice(const Repair& repair, std::span<const StateFault> faults)
    {
        if (repair.kind != Repair::Kind::Reassemble)
            return tr("Likeliest repair: %1").arg(instruction(repair));
        QStringList steps;
        for (const StateFault& fault : faults)
            steps << mending(fault);
        return tr("If the entry is right, the cube itself needs repair: %1").arg(steps.join(u' '));
    }

    static QString noAdvice() { return tr("No single repair is enough: compare the entry with the cube."); }

private:
    static QString place(int size, int position)
    {
        const Place place = placeOf(size, position);
        //: A face, such as "top"
        return tr("%1 row %2, column %3").arg(faceName(place.face)).arg(place.row + 1).arg(place.column + 1);
    }

    static QString turnedFaces(const std::array<int, 6>& turns)
    {
        const std::array phrases{tr("the %1 face a quarter clockwise"), tr("the %1 face upside down"),
                                 tr("the %1 face a quarter anticlockwise")};
        QStringList parts;
        for (const Face face : allFaces) {
            if (const int amount = turns[indexOf(face)]; amount != 0)
                parts << phrases[amount - 1].arg(faceName(face));
        }
        return QLocale().createSeparatedList(parts);
    }
};

} // namespace

QString describe(const Repair& repair)
{
    return RepairMessages::instruction(repair);
}

QString mendingOf(const StateFault& fault)
{
    return RepairMessages::mending(fault);
}

QString diagnosisOf(const Painting& painting)
{
    const std::vector<StateFault> faults = Inspector(painting.size).faultsOf(painting);
    QStringList sentences;
    for (const StateFault& fault : oneOfEachKind(faults))
        sentences << describe(fault);
    const std::vector<Repair> repairs = likeliestRepairs(painting);
    sentences << (repairs.empty() ? RepairMessages::noAdvice()
                                  : RepairMessages::advice(repairs.front(), faults));
    return sentences.join(u' ');
}

} // namespace cubewright
