#include <QColorSpace>
#include <QImage>
#include <QImageIOPlugin>
#include <QScopeGuard>
#include <QVariant>
#include <libheif/heif.h>
#include <memory>

namespace {

bool holdsHeif(QIODevice* device)
{
    const QByteArray start = device && device->isReadable() ? device->peek(12) : QByteArray();
    return heif_check_filetype(reinterpret_cast<const std::uint8_t*>(start.data()),
                               static_cast<int>(start.size())) == heif_filetype_yes_supported ||
           start.endsWith("ftypmif1");
}

/// From an ICC profile, or else from the primaries that the file or its video stream names.
QColorSpace colourSpaceOf(const heif_image_handle* image, const heif_image* pixels)
{
    QByteArray profile(static_cast<qsizetype>(heif_image_handle_get_raw_color_profile_size(image)), 0);
    if (!profile.isEmpty() &&
        heif_image_handle_get_raw_color_profile(image, profile.data()).code == heif_error_Ok)
        return QColorSpace::fromIccProfile(profile);

    heif_color_profile_nclx* codes = nullptr;
    if (heif_image_handle_get_nclx_color_profile(image, &codes).code != heif_error_Ok &&
        heif_image_get_nclx_color_profile(pixels, &codes).code != heif_error_Ok)
        return {};
    const QScopeGuard release([&] { heif_nclx_color_profile_free(codes); });
    if (codes->color_primaries == heif_color_primaries_unspecified ||
        codes->color_primaries == heif_color_primaries_ITU_R_BT_709_5)
        return {};
    return {{codes->color_primary_white_x, codes->color_primary_white_y},
            {codes->color_primary_red_x, codes->color_primary_red_y},
            {codes->color_primary_green_x, codes->color_primary_green_y},
            {codes->color_primary_blue_x, codes->color_primary_blue_y},
            QColorSpace::TransferFunction::SRgb};
}

/// Reads a HEIC or AVIF file's main image. libheif turns it upright.
class HeifHandler final : public QImageIOHandler {
public:
    bool canRead() const override
    {
        setFormat("heic");
        return m_image || holdsHeif(device());
    }

    bool supportsOption(ImageOption option) const override { return option == Size; }

    QVariant option(ImageOption option) const override
    {
        if (option != Size || !open())
            return {};
        return QSize(heif_image_handle_get_width(m_image.get()), heif_image_handle_get_height(m_image.get()));
    }

    bool read(QImage* result) override
    {
        heif_image* pixels = nullptr;
        if (!open() || heif_decode_image(m_image.get(), &pixels, heif_colorspace_RGB,
                                         heif_chroma_interleaved_RGBA, nullptr)
                               .code != heif_error_Ok)
            return false;
        int stride = 0;
        uchar* first = heif_image_get_plane(pixels, heif_channel_interleaved, &stride);
        *result = QImage(
            first, heif_image_get_width(pixels, heif_channel_interleaved),
            heif_image_get_height(pixels, heif_channel_interleaved), stride,
            heif_image_handle_is_premultiplied_alpha(m_image.get()) ? QImage::Format_RGBA8888_Premultiplied
                                                                    : QImage::Format_RGBA8888,
            [](void* owner) { heif_image_release(static_cast<heif_image*>(owner)); }, pixels);
        result->setColorSpace(colourSpaceOf(m_image.get(), pixels));
        return !result->isNull();
    }

private:
    bool open() const
    {
        if (m_bytes.isEmpty()) {
            m_bytes = device()->readAll();
            heif_image_handle* image = nullptr;
            if (heif_context_read_from_memory_without_copy(m_file.get(), m_bytes.constData(), m_bytes.size(),
                                                           nullptr)
                    .code == heif_error_Ok)
                heif_context_get_primary_image_handle(m_file.get(), &image);
            m_image.reset(image);
        }
        return m_image != nullptr;
    }

    mutable QByteArray m_bytes;
    std::unique_ptr<heif_context, decltype(&heif_context_free)> m_file{heif_context_alloc(),
                                                                       heif_context_free};
    mutable std::unique_ptr<heif_image_handle, decltype(&heif_image_handle_release)> m_image{
        nullptr, heif_image_handle_release};
};

} // namespace

class HeifPlugin final : public QImageIOPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QImageIOHandlerFactoryInterface_iid FILE "heif_plugin.json")

public:
    Capabilities capabilities(QIODevice* device, const QByteArray& format) const override
    {
        const bool isHeif =
            device ? holdsHeif(device) : format == "heic" || format == "heif" || format == "avif";
        return isHeif ? CanRead : Capabilities();
    }

    QImageIOHandler* create(QIODevice* device, const QByteArray& /*format*/) const override
    {
        auto* handler = new HeifHandler;
        handler->setDevice(device);
        return handler;
    }
};

#include "heif_plugin.moc"
