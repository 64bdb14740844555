#include "core/document/record_json.h"

#include "core/cube/facelets.h"
#include "core/cube/notation.h"

#include <QColor>
#include <QCoreApplication>
#include <algorithm>

namespace cubewright {
namespace {

/// Whether each sticker is there once, where a rotation of its piece can put it, in colours that can be
/// solved.
bool isPossible(int size, std::span<const Sticker> stickers)
{
    std::vector<bool> seen(stickers.size());
    for (int position = 0; const Sticker sticker : stickers) {
        const Place home = placeOf(size, sticker.home);
        const Place place = placeOf(size, position++);
        const auto carries = [&](const Orientation& turn) {
            return turn(home.face) == place.face && turn.twist(home.face) == sticker.rotation &&
                   turn(size, home) == place;
        };
        if (seen[sticker.home] || std::ranges::none_of(Orientation::all(), carries))
            return false;
        seen[sticker.home] = true;
    }
    const std::string letters = CubeState(size, stickers).facelets();
    return parseState(std::u16string(letters.begin(), letters.end())).has_value();
}

/// Trusts nothing that it reads. Damage is thrown, and puzzleFromJson() makes it a value.
class Reader {
    Q_DECLARE_TR_FUNCTIONS(Reader)

public:
    struct Damage {
        QString phrase;
    };

    explicit Reader(const ImageSet& images) : m_images(images) {}

    Puzzle puzzle(const QJsonObject& json)
    {
        Puzzle result{state(json["start"].toObject())};
        require(json["records"].isArray(), "records");
        const QJsonArray records = json["records"].toArray();
        result.records.reserve(records.size());
        for (const QJsonValue& value : records)
            result.records.push_back(value.isString() ? turn(value) : record(value.toObject()));
        result.cursor = integer(json["cursor"], 0, static_cast<int>(records.size()), "cursor");
        return result;
    }

private:
    static void require(bool holds, const char* field)
    {
        if (!holds)
            throw Damage{tr("a “%1” entry is missing or wrong").arg(field)};
    }

    static int integer(const QJsonValue& value, int least, int most, const char* field)
    {
        const int result = value.toInt(least - 1);
        require(least <= result && result <= most, field);
        return result;
    }

    static double number(const QJsonValue& value, double least, double most, const char* field)
    {
        require(value.isDouble() && least <= value.toDouble() && value.toDouble() <= most, field);
        return value.toDouble();
    }

    static QString text(const QJsonObject& json, const char* field, int maxLength)
    {
        require(json[field].isString() && json[field].toString().size() <= maxLength, field);
        return json[field].toString();
    }

    ImagePointer image(const QJsonValue& name) const
    {
        if (name.isString() && !m_images.contains(name.toString()))
            throw Damage{tr("an image is missing")};
        return m_images.value(name.toString());
    }

    Moves moves(const QJsonValue& value) const
    {
        // Brackets could blow a few bytes up into a million moves, and are never written.
        const std::u16string notation = value.toString().toStdU16String();
        const auto isPlain = [](char16_t character) {
            return character < 0x80 && character != '(' && character != '[';
        };
        require(value.isString() && std::ranges::all_of(notation, isPlain), "moves");
        auto result = parseMoves(notation, m_size);
        require(result.has_value(), "moves");
        return std::move(*result);
    }

    Record turn(const QJsonValue& value) const
    {
        const Moves one = moves(value);
        require(one.size() == 1, "moves");
        return one.front();
    }

    CubeState state(const QJsonObject& json)
    {
        m_size = integer(json["size"], minSize, maxSize, "size");
        if (!json.contains("stickers"))
            return CubeState(m_size);
        std::vector<Sticker> stickers;
        for (const QJsonValue& value : json["stickers"].toArray()) {
            const int code = integer(value, 0, 4 * stickerCount(m_size) - 1, "stickers");
            stickers.push_back({code / 4, code % 4});
        }
        require(std::ssize(stickers) == stickerCount(m_size) && isPossible(m_size, stickers), "stickers");
        return {m_size, stickers};
    }

    static Palette palette(const QJsonObject& json)
    {
        Palette result{.symbols = json["symbols"].toBool()};
        for (int face = 0; face < 6; ++face) {
            const QColor colour(json["colours"][face].toString());
            require(colour.isValid(), "colours");
            result.colours[face] = colour.rgb();
        }
        return result;
    }

    Picture picture(const QJsonObject& json) const
    {
        constexpr double farthest = 1e7;
        const auto offset = [&](int index) {
            return number(json["offset"][index], -farthest, farthest, "offset");
        };
        Picture result{.image = image(json["image"]),
                       .crop = {number(json["zoom"], Crop::minZoom, Crop::maxZoom, "zoom"),
                                {offset(0), offset(1)},
                                number(json["degrees"], -360, 360, "degrees"),
                                json["flipped"].toBool()},
                       .caption = text(json, "caption", Picture::maxCaptionLength)};
        if (const QJsonValue block = json["block"]; !block.isUndefined()) {
            const int column = integer(block[0], 0, m_size - 1, "block");
            const int row = integer(block[1], 0, m_size - 1, "block");
            result.block = {column, row, integer(block[2], 1, m_size - column, "block"),
                            integer(block[3], 1, m_size - row, "block")};
        }
        return result;
    }

    Placements placements(const QJsonValue& list) const
    {
        require(list.isArray(), "placements");
        Placements result;
        for (const QJsonValue& json : list.toArray()) {
            Placement& placement = result.emplace_back();
            for (const QJsonValue& sticker : json["stickers"].toArray())
                placement.stickers.push_back(integer(sticker, 0, stickerCount(m_size) - 1, "stickers"));
            if (json["picture"].isObject())
                placement.picture = std::make_shared<const Picture>(picture(json["picture"].toObject()));
        }
        return result;
    }

    Record record(const QJsonObject& json)
    {
        const QString type = json["type"].toString();
        if (type == "scramble")
            return Scramble{moves(json["moves"])};
        if (type == "reset")
            return Reset();
        if (type == "state") {
            const QJsonValue colours = json["palette"];
            return SetState{state(json),
                            colours.isObject() ? std::optional(palette(colours.toObject())) : std::nullopt};
        }
        if (type == "palette")
            return palette(json);
        if (type == "pictures")
            return placements(json["placements"]);
        if (type == "style") {
            const auto key =
                std::find(pieceStyleKeys.begin(), pieceStyleKeys.end(), json["style"].toString());
            require(key != pieceStyleKeys.end(), "style");
            return static_cast<PieceStyle>(key - pieceStyleKeys.begin());
        }
        require(type == "owner", "type");
        const auto field = [&](const char* name) { return text(json, name, OwnerCard::maxFieldLength); };
        return OwnerCard{field("name"), field("group"), field("id"), image(json["portrait"]),
                         json["showOnOpen"].toBool()};
    }

    const ImageSet& m_images;
    int m_size = 0;
};

} // namespace

Result<Puzzle> puzzleFromJson(const QJsonObject& json, const ImageSet& images)
{
    try {
        return Reader(images).puzzle(json);
    } catch (const Reader::Damage& damage) {
        return failure(damage.phrase);
    }
}

} // namespace cubewright
