#include "core/messages/state_messages.h"

#include "core/messages/notation_messages.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

namespace cubewright {
namespace {

class StateMessages {
    Q_DECLARE_TR_FUNCTIONS(StateMessages)

public:
    static QString cause(const StateFault& fault)
    {
        using enum StateFault::Kind;
        const QString colours = coloursName(fault.colours, fault.alphabet);
        const QString amount = QString::number(fault.amount);
        const bool corner = fault.piece == PieceKind::Corner;
        switch (fault.kind) {
        case BadLetter:
            return tr("Character %1, “%2”, is not a sticker’s letter. Use URFDLB or the colour initials "
                      "WRGYOB.")
                .arg(amount, shown(fault.character));
        case MixedAlphabets:
            return tr("Character %1, “%2”, mixes two sets of letters. Use only URFDLB or only WRGYOB.")
                .arg(amount, shown(fault.character));
        case WrongLength:
            return tr("The length is wrong: a %1 has %2 stickers, and this has %3.")
                .arg(sizeName(fault.size), QString::number(stickerCount(fault.size)), amount);
        case Unpainted: return tr("Stickers still to paint: %1.").arg(amount);
        case ColourCount:
            return tr("The colour counts are wrong: there should be %1 stickers of each, but there are %2.")
                .arg(QString::number(fault.size * fault.size), wrongCounts(fault, fault.size * fault.size));
        case SameColourTwice:
            return (corner ? tr("A corner has the same colour twice (%1).")
                           : tr("An edge has the same colour twice (%1)."))
                .arg(colours);
        case OppositeColours:
            return (corner ? tr("A corner has colours that belong on opposite faces (%1).")
                           : tr("An edge has colours that belong on opposite faces (%1)."))
                .arg(colours);
        case MirrorCorner:
            return tr("The %1 corner is a mirror image: its colours go round the wrong way.").arg(colours);
        case DuplicatePiece:
            return (corner ? tr("The %1 corner is there twice, so another is missing.")
                           : tr("The %1 edge piece is there twice, so another is missing."))
                .arg(colours);
        case FlippedWing:
            return tr("A %1 edge piece (a wing) is flipped, which makes it a duplicate of its twin.")
                .arg(colours);
        case FixedCentres:
            return tr("The fixed centres are not arranged as the colours of the corners and edges require.");
        case CentreOrbitCount:
            return tr("Centres that can trade places come four to a colour, but one such set has %1.")
                .arg(wrongCounts(fault, 4));
        case TwistedCorner: return tr("A corner is twisted, and no turns can undo that.");
        case FlippedEdge: return tr("An edge is flipped, and no turns can undo that.");
        case SwappedPieces:
            return tr("Two edges or two corners are swapped, or the centres are a quarter turn out. No turns "
                      "can undo that parity.");
        }
        return {};
    }

    static QString withStickers(const QString& cause, const QString& stickers)
    {
        return tr("%1 Stickers (face:row,column): %2.").arg(cause, stickers);
    }

    static QString colour(Colour colour)
    {
        return std::array{
            tr("white"), tr("red"), tr("green"), tr("yellow"), tr("orange"), tr("blue")}[colour];
    }

    static QString face(Face face)
    {
        return std::array{
            tr("top"), tr("right"), tr("front"), tr("bottom"), tr("left"), tr("back")}[indexOf(face)];
    }

private:
    static QString shown(char32_t character)
    {
        return QChar::isPrint(character) ? QString::fromUcs4(&character, 1)
                                         : QString::asprintf("U+%04X", static_cast<unsigned>(character));
    }

    static QString wrongCounts(const StateFault& fault, int wanted)
    {
        QStringList parts;
        for (Colour index = 0; index < colourCount; ++index) {
            if (const int count = fault.counts[index]; count != wanted) {
                //: A number of stickers and their colour
                parts << tr("%1 %2").arg(QString::number(count), colourName(index, fault.alphabet));
            }
        }
        return QLocale().createSeparatedList(parts);
    }
};

} // namespace

QString describe(const StateFault& fault)
{
    return fault.stickers.empty()
               ? causeOf(fault)
               : StateMessages::withStickers(causeOf(fault), stickerNames(fault.size, fault.stickers));
}

QString causeOf(const StateFault& fault)
{
    return StateMessages::cause(fault);
}

QString colourName(Colour colour, Alphabet alphabet)
{
    return alphabet == Alphabet::Faces ? QString(QLatin1Char(faceLetters[colour]))
                                       : StateMessages::colour(colour);
}

QString coloursName(std::span<const Colour> colours, Alphabet alphabet)
{
    QStringList names;
    for (const Colour colour : colours) {
        if (colour != unpainted)
            names << colourName(colour, alphabet);
    }
    return names.join(u'-');
}

QString faceName(Face face)
{
    return StateMessages::face(face);
}

QString stickerNames(int size, std::span<const int> positions, std::size_t most)
{
    QStringList names;
    for (const int position : positions.first(std::min(positions.size(), most))) {
        const Place place = placeOf(size, position);
        names << QString("%1:%2,%3")
                     .arg(QLatin1Char(faceLetters[indexOf(place.face)]))
                     .arg(place.row + 1)
                     .arg(place.column + 1);
    }
    if (positions.size() > most)
        names << "…";
    return names.join(u' ');
}

} // namespace cubewright
