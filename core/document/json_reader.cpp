#include "core/document/puzzle_json.h"

#include "core/puzzle/catalogue.h"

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
        forEach(json, "entries", [&](const QJsonValue& value) {
            Entry next = entry(value);
            require(!blockedIn(next, m_state), "moves");
            result.append(std::move(next));
        });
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

    /// For a field that earlier releases did not write.
    static QString textIfAny(const QJsonObject& json, const char* field, int maxLength)
    {
        return json.contains(field) ? text(json, field, maxLength) : QString();
    }

    static QRgb colour(const QJsonValue& name, const char* field)
    {
        const QColor result(name.toString());
        require(result.isValid(), field);
        return result.rgb();
    }

    template <typename Enum>
    static Enum choice(const QJsonValue& name, std::span<const char* const> keys, const char* field)
    {
        const auto key = std::find(keys.begin(), keys.end(), name.toString());
        require(key != keys.end(), field);
        return static_cast<Enum>(key - keys.begin());
    }

    ImagePointer image(const QJsonValue& name) const
    {
        if (name.isString() && !m_images.contains(name.toString()))
            throw Damage{tr("an image is missing or cannot be read")};
        return m_images.value(name.toString());
    }

    Twists twists(const QJsonValue& value) const
    {
        const std::u16string notation = value.toString().toStdU16String();
        require(value.isString(), "moves");
        auto result = m_shape->parse(notation);
        // Repeats could blow a few bytes up into a million twists, and are never written.
        require(result && result->size() <= notation.size(), "moves");
        return std::move(*result);
    }

    Twist turn(const QJsonValue& value) const
    {
        const Twists one = twists(value);
        require(one.size() == 1, "moves");
        return one.front();
    }

    /// Version 1 knows only cubes, by their size.
    ShapePointer shape(const QJsonValue& json) const
    {
        if (json["puzzle"].isUndefined())
            return cubeShape(integer(json["size"], minSize, maxSize, "size"));
        const Result<ShapePointer> named = shapeNamed(json["puzzle"].toString());
        require(named.has_value(), "puzzle");
        return *named;
    }

    PuzzleState state(const QJsonObject& json)
    {
        m_shape = shape(json);
        const char* field = json.contains("puzzle") ? "codes" : "stickers";
        std::vector<int> codes;
        for (const QJsonValue& value : json[field].toArray())
            codes.push_back(integer(value, 0, std::numeric_limits<int>::max(), field));
        Result<PuzzleState> result =
            json.contains(field) ? m_shape->stateFromCodes(codes) : m_shape->solved();
        if (!result)
            throw Damage{tr("no turns lead to its state, because %1").arg(result.error())};
        m_state = *result;
        return *std::move(result);
    }

    static Palette palette(const QJsonObject& json)
    {
        Palette result{std::vector<QRgb>(), json["symbols"].toBool()};
        for (const QJsonValue& name : json["colours"].toArray())
            result.colours.push_back(colour(name, "colours"));
        return result;
    }

    void setPalette(Design& design, const QJsonObject& json) const
    {
        const Palette colours = palette(json);
        require(colours.colours.size() == m_shape->facets.size(), "colours");
        design.setPalette(*m_shape, colours);
    }

    static Lettering lettering(const QJsonObject& json)
    {
        Lettering result{textIfAny(json, "font", Picture::maxCaptionLength)};
        if (json.contains("colour"))
            result.colour = colour(json["colour"], "colour");
        if (json.contains("size"))
            result.size = number(json["size"], Lettering::minSize, 1, "size");
        if (json.contains("position"))
            result.position = choice<CaptionPosition>(json["position"], captionPositionKeys, "position");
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
                       .caption = text(json, "caption", Picture::maxCaptionLength),
                       .lettering = lettering(json["lettering"].toObject())};
        if (const QJsonValue block = json["block"]; !block.isUndefined()) {
            const double span = m_shape->facetSpan() + 0.01;
            const double left = number(block[0], -0.01, span, "block");
            const double top = number(block[1], -0.01, span, "block");
            result.block = {left, top, number(block[2], 1e-4, span - left, "block"),
                            number(block[3], 1e-4, span - top, "block")};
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
                placement.stickers.push_back(integer(sticker, 0, m_shape->stickerCount() - 1, "stickers"));
            if (json["picture"].isObject())
                placement.picture = std::make_shared<const Picture>(picture(json["picture"].toObject()));
        }
        return result;
    }

    static PieceStyle style(const QJsonValue& name)
    {
        return choice<PieceStyle>(name, pieceStyleKeys, "style");
    }

    Card card(const QJsonObject& json) const
    {
        const auto field = [&](const char* name) { return text(json, name, Card::maxFieldLength); };
        return {field("name"),
                field("group"),
                field("id"),
                image(json["portrait"]),
                json["showOnOpen"].toBool(),
                textIfAny(json, "to", Card::maxFieldLength),
                textIfAny(json, "from", Card::maxFieldLength),
                textIfAny(json, "message", Card::maxMessageLength)};
    }

    Design design(const QJsonObject& json)
    {
        Design result{style(json["style"]), card(json["card"].toObject())};
        const QJsonObject palettes = json["palettes"].toObject();
        for (auto each = palettes.begin(); each != palettes.end(); ++each)
            result.palettes.emplace(each.key(), palette(each->toObject()));
        require(json["artworks"].isArray(), "artworks");
        for (const QJsonValue& artwork : json["artworks"].toArray()) {
            m_shape = shape(artwork);
            result.place(*m_shape, placements(artwork["placements"]));
        }
        return result;
    }

    Entry entry(const QJsonValue& value)
    {
        if (value.isString())
            return turn(value);
        if (value["type"] == "scramble")
            return Scramble{twists(value["moves"])};
        if (value["type"] == "reset")
            return Reset();
        if (value["type"] == "heading")
            return Heading{text(value.toObject(), "name", Heading::maxLength)};
        require(value["type"] == "state", "type");
        return SetState{state(value.toObject())};
    }

    /// Adds a record of version 1 to the timeline if it belongs there, and returns the design after it.
    Design applyRecord(const QJsonObject& record, Design design, Timeline& timeline)
    {
        const QString type = record["type"].toString();
        if (type == "palette") {
            setPalette(design, record);
        } else if (type == "pictures") {
            design.place(*m_shape, placements(record["placements"]));
        } else if (type == "style") {
            design.style = style(record["style"]);
        } else if (type == "owner") {
            design.card = card(record);
        } else {
            const ShapePointer before = m_shape;
            timeline.append(entry(record));
            // In version 1, another size took the pictures off.
            if (*m_shape != *before)
                design.artworks.clear();
            if (record["palette"].isObject())
                setPalette(design, record["palette"].toObject());
        }
        return design;
    }

    const ImageSet& m_images;
    const Progress& m_progress;
    /// Of the puzzle that twists and stickers are being read for.
    ShapePointer m_shape;
    /// For blockedIn().
    PuzzleState m_state;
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
