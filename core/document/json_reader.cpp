#include "core/document/puzzle_json.h"

#include "core/cube/notation.h"
#include "core/cube/reachability.h"
#include "core/messages/state_messages.h"

#include <QColor>
#include <QCoreApplication>
#include <algorithm>

namespace cubewright {
namespace {

/// Trusts nothing that it reads. Damage is thrown, and puzzleFromJson() makes it a value.
class Reader {
    Q_DECLARE_TR_FUNCTIONS(Reader)

public:
    struct Damage {
        QString phrase;
    };

    Reader(const ImageSet& images, const Progress& progress) : m_images(images), m_progress(progress) {}

    Puzzle puzzle(const QJsonObject& json)
    {
        Puzzle result(state(json["start"].toObject()));
        forEach(json, "entries", [&](const QJsonValue& value) { result.append(entry(value)); });
        result.playhead = integer(json["playhead"], 0, result.timeline.length(), "playhead");
        result.design = design(json["design"].toObject());
        return result;
    }

    /// Version 1 has one list of records, in which changes of the design stand between the timeline's
    /// entries.
    LoadedPuzzle puzzleOfVersion1(const QJsonObject& json)
    {
        LoadedPuzzle result{Puzzle(state(json["start"].toObject()))};
        int toApply =
            integer(json["cursor"], 0, static_cast<int>(json["records"].toArray().size()), "cursor");
        std::vector<DesignHistory::Step>& steps = result.designs.steps;
        forEach(json, "records", [&](const QJsonValue& record) {
            if (record.isString()) {
                result.timeline.append(turn(record));
            } else {
                const Design before = steps.empty() ? Design() : steps.back().design;
                if (Design after = applyRecord(record.toObject(), before, result.timeline); after != before)
                    steps.push_back({result.timeline.length(), std::move(after)});
            }
            if (--toApply == 0) {
                result.playhead = result.timeline.length();
                result.design = steps.empty() ? Design() : steps.back().design;
                result.designs.applied = static_cast<int>(steps.size());
            }
        });
        return result;
    }

private:
    template <typename Read>
    void forEach(const QJsonObject& json, const char* field, const Read& read) const
    {
        require(json[field].isArray(), field);
        const QJsonArray list = json[field].toArray();
        for (qsizetype index = 0; index < list.size(); ++index) {
            if (index % 64 == 0 &&
                !m_progress.proceed(static_cast<double>(index) / static_cast<double>(list.size())))
                throw Damage{};
            read(list[index]);
        }
    }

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
            throw Damage{tr("an image is missing or cannot be read")};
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

    Move turn(const QJsonValue& value) const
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
        require(std::ssize(stickers) == stickerCount(m_size), "stickers");
        CubeState result(m_size, stickers);
        if (const std::optional<Unreachable> fault = whyUnreachable(result))
            throw Damage{tr("no turns lead to its cube, because %1").arg(reasonFor(*fault))};
        return result;
    }

    static QString reasonFor(const Unreachable& fault)
    {
        using enum Unreachable::Kind;
        switch (fault.kind) {
        case Colours: return tr("its colours are impossible (%1)").arg(causeOf(fault.colours));
        case BrokenPiece: return tr("a sticker is not on its own piece");
        case TwistedCentre: return tr("one centre is twisted by a quarter turn");
        case SwappedCentres: return tr("two centres have changed places");
        }
        Q_UNREACHABLE();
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

    static PieceStyle style(const QJsonValue& name)
    {
        const auto key = std::find(pieceStyleKeys.begin(), pieceStyleKeys.end(), name.toString());
        require(key != pieceStyleKeys.end(), "style");
        return static_cast<PieceStyle>(key - pieceStyleKeys.begin());
    }

    OwnerCard card(const QJsonObject& json) const
    {
        const auto field = [&](const char* name) { return text(json, name, OwnerCard::maxFieldLength); };
        return {field("name"), field("group"), field("id"), image(json["portrait"]),
                json["showOnOpen"].toBool()};
    }

    Design design(const QJsonObject& json)
    {
        Design result{palette(json["palette"].toObject()), style(json["style"]),
                      card(json["card"].toObject())};
        require(json["artworks"].isArray(), "artworks");
        for (const QJsonValue& artwork : json["artworks"].toArray()) {
            m_size = integer(artwork["size"], minSize, maxSize, "size");
            result.place(m_size, placements(artwork["placements"]));
        }
        return result;
    }

    Entry entry(const QJsonValue& value)
    {
        if (value.isString())
            return turn(value);
        if (value["type"] == "scramble")
            return Scramble{moves(value["moves"])};
        if (value["type"] == "reset")
            return Reset();
        require(value["type"] == "state", "type");
        return SetState{state(value.toObject())};
    }

    /// Adds a record of version 1 to the timeline if it belongs there, and returns the design after it.
    Design applyRecord(const QJsonObject& record, Design design, Timeline& timeline)
    {
        const QString type = record["type"].toString();
        if (type == "palette") {
            design.palette = palette(record);
        } else if (type == "pictures") {
            design.place(m_size, placements(record["placements"]));
        } else if (type == "style") {
            design.style = style(record["style"]);
        } else if (type == "owner") {
            design.card = card(record);
        } else {
            const int sizeBefore = m_size;
            timeline.append(entry(record));
            // In version 1, another size took the pictures off.
            if (m_size != sizeBefore)
                design.artworks.clear();
            if (record["palette"].isObject())
                design.palette = palette(record["palette"].toObject());
        }
        return design;
    }

    const ImageSet& m_images;
    const Progress& m_progress;
    /// Of the cube that moves and stickers are being read for.
    int m_size = 0;
};

} // namespace

Result<LoadedPuzzle> puzzleFromJson(const QJsonObject& json, const ImageSet& images, const Progress& progress)
{
    try {
        Reader reader(images, progress);
        return json["version"] == 1 ? reader.puzzleOfVersion1(json) : LoadedPuzzle{reader.puzzle(json)};
    } catch (const Reader::Damage& damage) {
        return failure(damage.phrase);
    }
}

} // namespace cubewright
