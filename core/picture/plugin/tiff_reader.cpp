#include "core/picture/image_memory.h"
#include "core/picture/plugin/raster.h"

#include <tiffio.h>

namespace cubewright::raster {
namespace {

using Tiff = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

int noteComplaint(TIFF* /*tiff*/, void* complaints, const char* /*function*/, const char* format,
                  va_list values)
{
    *static_cast<QString*>(complaints) += QString::vasprintf(format, values);
    return 1;
}

Tiff open(const QFile& file, QString& complaints)
{
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), noteComplaint, &complaints);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), noteComplaint, &complaints);
#ifdef Q_OS_WIN
    return {TIFFOpenWExt(file.fileName().toStdWString().c_str(), "r", options.get()), TIFFClose};
#else
    return {TIFFOpenExt(QFile::encodeName(file.fileName()).constData(), "r", options.get()), TIFFClose};
#endif
}

template <typename Value>
Value fieldOf(const Tiff& tiff, ttag_t tag)
{
    Value value{};
    TIFFGetFieldDefaulted(tiff.get(), tag, &value);
    return value;
}

} // namespace

/// Qt reads all but CMYK, whose inks it does not hand over.
Raster readTiff(QFile& file, int length)
{
    requireHeadroom();
    QString complaints;
    const Tiff tiff = open(file, complaints);
    // The directory and the profile are usually at the end, and libtiff only warns of a lost profile.
    if (!tiff || complaints.contains("IO error during reading of \"ICC Profile\""))
        throw cutOff();
    if (fieldOf<quint16>(tiff, TIFFTAG_PHOTOMETRIC) != PHOTOMETRIC_SEPARATED ||
        fieldOf<quint16>(tiff, TIFFTAG_SAMPLESPERPIXEL) != 4)
        return readWithQt(file, "tiff", length);

    const char* profile = nullptr;
    quint32 profileSize = 0;
    TIFFGetField(tiff.get(), TIFFTAG_ICCPROFILE, &profileSize, &profile);
    Raster raster{.isCmyk = true,
                  .profile = {profile, profileSize},
                  .orientation = fieldOf<quint16>(tiff, TIFFTAG_ORIENTATION),
                  .fullSize = checkedSize(fieldOf<quint32>(tiff, TIFFTAG_IMAGEWIDTH),
                                          fieldOf<quint32>(tiff, TIFFTAG_IMAGELENGTH))};
    // Taken for premultiplied RGBA, inks of any depth and layout come through as they are.
    TIFFSetField(tiff.get(), TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
    QImage inks = allocated(QImage(raster.fullSize, QImage::Format_RGBA8888_Premultiplied));
    if (!TIFFReadRGBAImageOriented(tiff.get(), inks.width(), inks.height(),
                                   reinterpret_cast<quint32*>(inks.bits()), raster.orientation, 1))
        throw cutOff();
    int next = 0;
    raster.pixels = shrunk(inks.size(), length, [&](int count) {
        return inks.copy(0, std::exchange(next, next + count), inks.width(), count);
    });
    return raster;
}

} // namespace cubewright::raster
