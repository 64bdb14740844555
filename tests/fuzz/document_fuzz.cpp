#include "core/document/document.h"
#include "core/document/puzzle_json.h"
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

    const Result<LoadedPuzzle> puzzle =
        puzzleFromJson(QJsonDocument::fromJson(input).object(), {{"a.png", image}});
    if (!puzzle)
        return;
    Document document;
    document.open(*puzzle);
    while (document.canRedo())
        document.redo();
    ImageCache cache;
    renderFacets(document.model().look(), 4, cache);
    document.seek(0);
    require(document.model().state() == puzzle->timeline.start());

    ImageSet images;
    const QJsonObject saved = puzzleToJson(*puzzle, images);
    require(puzzleFromJson(saved, images).has_value());
}
