#include "core/document/puzzle_json.h"

#include <QColor>

namespace cubewright {
namespace {

QJsonValue imageName(const ImagePointer& image, ImageSet& images)
{
    if (!image)
        return QJsonValue::Null;
    images.insert(image->name, image);
    return image->name;
}

QJsonObject paletteToJson(const Palette& palette)
{
    QJsonArray colours;
    for (const QRgb colour : palette.colours)
        colours << QColor(colour).name();
    return {{"colours", colours}, {"symbols", palette.symbols}};
}

QJsonObject letteringToJson(const Lettering& lettering)
{
    QJsonObject json;
    if (!lettering.font.isEmpty())
        json["font"] = lettering.font;
    if (lettering.colour)
        json["colour"] = QColor(*lettering.colour).name();
    if (lettering.size)
        json["size"] = *lettering.size;
    if (lettering.position)
        json["position"] = captionPositionKeys[static_cast<int>(*lettering.position)];
    return json;
}

QJsonObject pictureToJson(const Picture& picture, ImageSet& images)
{
    const Crop& crop = picture.crop;
    QJsonObject json{{"image", imageName(picture.image, images)},
                     {"caption", picture.caption},
                     {"zoom", crop.zoom},
                     {"offset", QJsonArray{crop.offset.x(), crop.offset.y()}},
                     {"degrees", crop.degrees},
                     {"flipped", crop.flipped}};
    if (picture.lettering != Lettering())
        json["lettering"] = letteringToJson(picture.lettering);
    if (const QRectF& block = picture.block; !block.isEmpty())
        json["block"] = QJsonArray{block.x(), block.y(), block.width(), block.height()};
    return json;
}

QJsonArray placementsToJson(const Placements& placements, ImageSet& images)
{
    QJsonArray list;
    for (const Placement& placement : placements) {
        QJsonArray stickers;
        std::ranges::copy(placement.stickers, std::back_inserter(stickers));
        list << QJsonObject{{"stickers", stickers}, {"picture", pictureToJson(*placement.picture, images)}};
    }
    return list;
}

QJsonValue typed(const char* type, QJsonObject fields)
{
    fields["type"] = type;
    return fields;
}

} // namespace

QJsonObject stateToJson(const PuzzleState& state)
{
    QJsonObject json{{"puzzle", state.shape().name}};
    if (state != state.shape().solved()) {
        QJsonArray codes;
        std::ranges::copy(state.codes(), std::back_inserter(codes));
        json["codes"] = codes;
    }
    return json;
}

QJsonValue entryToJson(const Entry& entry, const PuzzleShape& shape)
{
    return std::visit(Overloaded{
                          [&](Twist twist) { return QJsonValue(shape.nameOf(twist)); },
                          [&](const Scramble& scramble) {
                              return typed("scramble", {{"moves", shape.format(scramble.twists)}});
                          },
                          [](Reset) { return typed("reset", {}); },
                          [](const Heading& heading) { return typed("heading", {{"name", heading.name}}); },
                          [](const SetState& entered) { return typed("state", stateToJson(entered.state)); },
                      },
                      entry);
}

QJsonObject designToJson(const Design& design, ImageSet& images)
{
    QJsonArray artworks;
    for (const auto& [name, artwork] : design.artworks)
        artworks << QJsonObject{{"puzzle", name},
                                {"placements", placementsToJson(artwork.placements(), images)}};
    QJsonObject palettes;
    for (const auto& [scheme, palette] : design.palettes)
        palettes[scheme] = paletteToJson(palette);
    const Card& card = design.card;
    return {{"palettes", palettes},
            {"style", pieceStyleKeys[static_cast<int>(design.style)]},
            {"card", QJsonObject{{"name", card.name},
                                 {"group", card.group},
                                 {"id", card.id},
                                 {"to", card.to},
                                 {"from", card.from},
                                 {"message", card.message},
                                 {"portrait", imageName(card.portrait, images)},
                                 {"showOnOpen", card.showOnOpen}}},
            {"artworks", artworks}};
}

QJsonObject puzzleToJson(const Puzzle& puzzle, ImageSet& images)
{
    const Timeline& timeline = puzzle.timeline;
    QJsonArray entries;
    for (int index = 0; index < timeline.length(); ++index)
        entries << entryToJson(timeline.entry(index), timeline.shapeAt(index));
    return {{"version", formatVersion},
            {"design", designToJson(puzzle.design, images)},
            {"start", stateToJson(timeline.start())},
            {"entries", entries},
            {"playhead", puzzle.playhead}};
}

} // namespace cubewright
