#include "core/picture/image_import.h"
#include "core/picture/image_memory.h"

#include <QCoreApplication>
#include <QFile>
#include <librsvg/rsvg.h>

using namespace cubewright;

namespace {

constexpr double cssDpi = 96;

/// The drawing's own size or view box, which may be empty.
QSizeF pageOf(RsvgHandle* drawing)
{
    QSizeF size(0, 0);
    if (rsvg_handle_get_intrinsic_size_in_pixels(drawing, &size.rwidth(), &size.rheight()))
        return size;
    gboolean hasViewBox = FALSE;
    RsvgRectangle viewBox{};
    rsvg_handle_get_intrinsic_dimensions(drawing, nullptr, nullptr, nullptr, nullptr, &hasViewBox, &viewBox);
    return hasViewBox ? QSizeF(viewBox.width, viewBox.height) : QSizeF();
}

QSizeF inkOf(RsvgHandle* drawing)
{
    RsvgRectangle ink{};
    rsvg_handle_get_geometry_for_element(drawing, nullptr, &ink, nullptr, nullptr);
    return {ink.width, ink.height};
}

Result<ImportedPixels> render(RsvgHandle* drawing, int length)
{
    rsvg_handle_set_dpi(drawing, cssDpi);
    const QSizeF page = pageOf(drawing);
    const QSizeF shape = page.isEmpty() ? inkOf(drawing) : page;
    if (shape.isEmpty())
        return failure(QCoreApplication::translate("Image", "its size cannot be determined"));

    QImage image = blankImage(shape.scaled(length, length, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                              QImage::Format_ARGB32_Premultiplied, Qt::transparent);
    // For the layers of groups and masks, and the threads that look for fonts.
    requireHeadroom(2 * image.sizeInBytes() + libraryHeadroom);
    cairo_surface_t* surface =
        cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, image.width(), image.height(),
                                            static_cast<int>(image.bytesPerLine()));
    cairo_t* painter = cairo_create(surface);
    const RsvgRectangle all{0, 0, 1.0 * image.width(), 1.0 * image.height()};
    g_autoptr(GError) error = nullptr;
    const bool drawn = page.isEmpty() ? rsvg_handle_render_element(drawing, painter, nullptr, &all, &error)
                                      : rsvg_handle_render_document(drawing, painter, &all, &error);
    cairo_destroy(painter);
    cairo_surface_destroy(surface);
    if (!drawn)
        return failure(QString::fromUtf8(error->message).simplified());
    return ImportedPixels{image};
}

} // namespace

extern "C" Q_DECL_EXPORT ReadImage readImage;

void readImage(QFile& file, const QByteArray& /*format*/, int length, Result<ImportedPixels>& result)
{
    const QByteArray bytes = file.readAll();
    // librsvg aborts if an allocation fails.
    requireHeadroom(8 * bytes.size());
    // Only a long file can need more than the XML parser's limits, as for a photo inside it.
    constexpr qsizetype longestXmlText = 10'000'000;
    const auto flags = bytes.size() > longestXmlText ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE;
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(bytes.data(), bytes.size(), nullptr);
    g_autoptr(GError) error = nullptr;
    // Without a base file, librsvg follows no link out of the drawing.
    const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> drawing(
        rsvg_handle_new_from_stream_sync(stream, nullptr, flags, nullptr, &error), g_object_unref);
    result =
        drawing ? render(drawing.get(), length) : failure(QString::fromUtf8(error->message).simplified());
}
