#include "core/export/web_page.h"

#include "core/diagram/diagram.h"
#include "core/export/page_data.h"
#include "core/picture/image_memory.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QRegularExpression>
#include <QResource>
#include <QtConcurrentMap>

namespace cubewright {
namespace {

/// For the pictures of all facets together, before Base64 adds a third.
constexpr qsizetype pictureBytes = 1'000'000;

class PageText {
    Q_DECLARE_TR_FUNCTIONS(WebPage)

public:
    static QHash<QString, QString> words()
    {
        return {{"language", tr("en", "The code of this language, for HTML")},
                {"help", tr("Drag a layer to turn it. Drag beside the puzzle to look around.")},
                {"undo", tr("Undo")},
                {"mix", tr("Mix it up")},
                {"solve", tr("Solve it for me")},
                {"stop", tr("Stop")},
                {"solved", tr("Solved!")},
                {"close", tr("Close")},
                {"blocked", tr("Pieces are in the way of that turn.")},
                {"still", tr("To turn the puzzle, open this file in a web browser.")}};
    }
};

QString dataUrl(const QByteArray& bytes)
{
    return QString("data:image/%1;base64,").arg(bytes.startsWith("\x89PNG") ? "png" : "jpeg") +
           bytes.toBase64();
}

/// As fine as these bytes allow.
QByteArray jpegWithin(QImage image, qsizetype most)
{
    for (int quality = 88;; quality = std::max(quality - 8, 64)) {
        QBuffer buffer;
        requireHeadroom();
        if (!image.save(&buffer, "jpg", quality))
            throw std::bad_alloc();
        if (buffer.size() <= most)
            return buffer.data();
        if (quality == 64)
            image =
                allocated(image.scaled(image.size() * 0.8, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
}

/// Each facet as it is seen, so nothing of a photo that the stickers do not show. Empty for a plain one.
QStringList picturesOf(const Look& look, ImageCache& cache)
{
    const PuzzleShape& shape = look.artwork.shape();
    QList<int> facets(std::ssize(shape.facets));
    std::iota(facets.begin(), facets.end(), 0);
    const auto count = std::ranges::count_if(facets, [&](int facet) { return !look.isPlain(facet); });
    return QtConcurrent::blockingMapped<QStringList>(facets, [&](int facet) {
        const QImage image = renderOpaqueFacet(look, facet, facets.size() > 6 ? 640 : 960, cache);
        return image.isNull() ? QString() : dataUrl(jpegWithin(image, pictureBytes / count));
    });
}

QString portraitOf(const Image& portrait, ImageCache& cache)
{
    const QSize size = portrait.size.scaled(QSize(240, 240).boundedTo(portrait.size), Qt::KeepAspectRatio)
                           .expandedTo({1, 1});
    const QImage image = cache.decoded(portrait, static_cast<double>(size.width()) / portrait.size.width());
    return QString(R"(<img alt="" src="%1">)")
        .arg(dataUrl(encodeImage(
            allocated(image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)), true)));
}

QString paragraph(const QString& kind, const QString& text)
{
    return text.isEmpty() ? QString()
                          : QString(R"(<p class="%1" dir="auto">%2</p>)").arg(kind, text.toHtmlEscaped());
}

QString cardOf(const Card& card, ImageCache& cache)
{
    if (card.isEmpty())
        return {};
    return R"(<aside id="card" tabindex="0">)" +
           (card.portrait ? portraitOf(*card.portrait, cache) : QString()) +
           paragraph("to", card.salutation()) + paragraph("greeting", card.message) +
           paragraph("from", card.signature()) + paragraph("details", card.details()) + "</aside>";
}

/// What a screen reader says of the puzzle.
QString descriptionOf(const Artwork& artwork)
{
    QStringList parts{artwork.shape().title};
    for (const Placement& placement : artwork.placements())
        parts << placement.picture->caption;
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(" · ");
}

/// For a preview that runs no scripts, as in a phone's mail.
QString stillOf(const WebPage& page, ImageCache& cache)
{
    constexpr int length = 560;
    QImage image = blankImage({length, length}, QImage::Format_RGB32, Qt::white);
    QPainter painter(&image);
    paintDiagram(painter,
                 {.state = page.challenge.start,
                  .palette = page.look.palette,
                  .pictures = diagramPictures(page.look, length, cache),
                  .isShaded = true},
                 image.rect().adjusted(24, 24, -24, -24));
    painter.end();
    return dataUrl(jpegWithin(image, 60'000));
}

QString resource(const QString& name)
{
    return QString::fromUtf8(QResource(":/page/" + name).uncompressedData());
}

/// In one pass, so that nothing that is put in is taken for a field.
QString filled(const QString& form, const QHash<QString, QString>& fields)
{
    static const QRegularExpression field(R"(\{\{(\w+)\}\})");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : field.globalMatch(form)) {
        Q_ASSERT(fields.contains(match.captured(1)));
        result += form.sliced(done, match.capturedStart() - done) + fields[match.captured(1)];
        done = match.capturedEnd();
    }
    return result + form.sliced(done);
}

} // namespace

Result<void> WebPage::suits(const PuzzleShape& shape)
{
    if (shape.cubeSize() > maxCubeSize)
        return failure(PageText::tr("A web page takes cubes of up to %1 layers, and this is a %2.")
                           .arg(maxCubeSize)
                           .arg(shape.title));
    return {};
}

Result<QByteArray> WebPage::html(const Progress& progress) const
{
    if (const Result<void> suited = suits(challenge.start.shape()); !suited)
        return failure(suited.error());
    ImageCache cache;
    QJsonObject data = pageDataOf(*this);
    data["pictures"] = QJsonArray::fromStringList(picturesOf(look, cache));
    if (!progress.proceed(0.7))
        return cancelled();

    QHash<QString, QString> fields = PageText::words();
    fields.insert({{"title", title}, {"message", message}, {"description", descriptionOf(look.artwork)}});
    for (QString& text : fields)
        text = text.toHtmlEscaped();
    QString script;
    for (const char* name : {"geometry.js", "puzzle.js", "view.js", "gestures.js", "player.js"})
        script += resource(name) + '\n';
    // The data holds no text but colours and images, and so nothing that could end its element.
    fields.insert({{"card", cardOf(card, cache)},
                   {"image", stillOf(*this, cache)},
                   {"style", resource("page.css")},
                   {"data", QJsonDocument(data).toJson(QJsonDocument::Compact)},
                   {"script", script}});
    return filled(resource("page.html"), fields).toUtf8();
}

} // namespace cubewright
