#include "core/picture/colour_words.h"

#include "core/messages/state_messages.h"
#include "core/puzzle/families/solids.h"

#include <QCoreApplication>

namespace cubewright {
namespace {

class ColourWords {
    Q_DECLARE_TR_FUNCTIONS(ColourWords)

public:
    static QString colour(QRgb rgb)
    {
        if (QString name = nameOfColour(rgb); !name.isEmpty())
            return name;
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

    static QString piece(const PuzzleShape& shape, std::span<const int> identities, const Palette& palette)
    {
        QStringList colours;
        for (const int home : identities) {
            if (shape.sticker(home).piece != shape.sticker(identities[0]).piece)
                return {};
            colours << colour(palette.colours[shape.facetOf(home)]);
        }
        const std::array names{tr("The %1 centre"), tr("The %1 edge"), tr("The %1 corner")};
        return colours.isEmpty()
                   ? QString()
                   : names[std::min<std::size_t>(colours.size(), names.size()) - 1].arg(colours.join(u'-'));
    }
};

} // namespace

QString colourInWords(QRgb colour)
{
    return ColourWords::colour(colour);
}

QString pieceInWords(const PuzzleShape& shape, std::span<const int> identities, const Palette& palette)
{
    return ColourWords::piece(shape, identities, palette);
}

} // namespace cubewright
