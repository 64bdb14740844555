#include "core/document/record_json.h"

#include "core/text/move_text.h"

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

QJsonObject pictureToJson(const Picture& picture, ImageSet& images)
{
    const Crop& crop = picture.crop;
    QJsonObject json{{"image", imageName(picture.image, images)},
                     {"caption", picture.caption},
                     {"zoom", crop.zoom},
                     {"offset", QJsonArray{crop.offset.x(), crop.offset.y()}},
                     {"degrees", crop.degrees},
                     {"flipped", crop.flipped}};
    if (const QRect& block = picture.block; !block.isEmpty())
        json["block"] = QJsonArray{block.x(), block.y(), block.width(), block.height()};
    return json;
}

QJsonArray placementsToJson(const Placements& placements, ImageSet& images)
{
    QJsonArray list;
    for (const Placement& placement : placements) {
        QJsonArray stickers;
        std::ranges::copy(placement.stickers, std::back_inserter(stickers));
        QJsonObject json{{"stickers", stickers}};
        if (placement.picture)
            json["picture"] = pictureToJson(*placement.picture, images);
        list << json;
    }
    return list;
}

QJsonValue typed(const char* type, QJsonObject fields)
{
    fields["type"] = type;
    return fields;
}

} // namespace

QJsonObject stateToJson(const CubeState& state)
{
    QJsonObject json{{"size", state.size()}};
    if (state != CubeState(state.size())) {
        QJsonArray stickers;
        for (const Sticker sticker : state.stickers())
            stickers << 4 * sticker.home + sticker.rotation;
        json["stickers"] = stickers;
    }
    return json;
}

QJsonArray recordsToJson(std::span<const Record> records, int size, ImageSet& images)
{
    const Overloaded toJson{
        [&](Move move) { return QJsonValue(moveText(size, move)); },
        [&](const Scramble& scramble) {
            return typed("scramble", {{"moves", moveText(size, scramble.moves)}});
        },
        [](Reset) { return typed("reset", {}); },
        [](const SetState& change) {
            QJsonObject json = stateToJson(change.state);
            if (change.palette)
                json["palette"] = paletteToJson(*change.palette);
            return typed("state", json);
        },
        [](const Palette& palette) { return typed("palette", paletteToJson(palette)); },
        [&](const Placements& placements) {
            return typed("pictures", {{"placements", placementsToJson(placements, images)}});
        },
        [](PieceStyle style) { return typed("style", {{"style", pieceStyleKeys[static_cast<int>(style)]}}); },
        [&](const OwnerCard& card) {
            return typed("owner", {{"name", card.name},
                                   {"group", card.group},
                                   {"id", card.id},
                                   {"portrait", imageName(card.portrait, images)},
                                   {"showOnOpen", card.showOnOpen}});
        },
    };
    QJsonArray json;
    for (const Record& record : records) {
        json << std::visit(toJson, record);
        size = sizeAfter(record, size);
    }
    return json;
}

} // namespace cubewright
