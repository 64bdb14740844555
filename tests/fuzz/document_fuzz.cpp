#include "core/document/document.h"
#include "core/document/record_json.h"
#include "core/picture/sticker_painting.h"
#include "tests/fuzz/fuzz.h"

#include <QGuiApplication>
#include <QJsonDocument>

using namespace cubewright;

/// The input is a puzzle.json. Whatever loads can be played through, drawn and saved again.
void fuzz(const QByteArray& input)
{
    static int count = 3;
    static std::array<char*, 3> arguments{qstrdup("fuzz"), qstrdup("-platform"), qstrdup("offscreen")};
    [[maybe_unused]] static const auto* application = new QGuiApplication(count, arguments.data());
    static const ImagePointer image = [] {
        QImage pixels(6, 4, QImage::Format_RGB32);
        pixels.fill(Qt::red);
        return restoreImage(encodeImage(pixels, false));
    }();

    const Result<Puzzle> puzzle = puzzleFromJson(QJsonDocument::fromJson(input).object(), {{"a.png", image}});
    if (!puzzle)
        return;
    Document document;
    document.open(*puzzle);
    document.jumpTo(document.recordCount());
    ImageCache cache;
    for (const Face face : allFaces)
        renderFace(document.model().look(), face, 4, cache);
    document.jumpTo(0);
    require(document.model().state() == puzzle->start);

    ImageSet images;
    const QJsonArray records = recordsToJson(puzzle->records, puzzle->start.size(), images);
    require(
        puzzleFromJson({{"start", stateToJson(puzzle->start)}, {"records", records}, {"cursor", 0}}, images)
            .has_value());
}
