#include "core/picture/image_memory.h"
#include "core/picture/plugin/raster.h"

#include <lcms2.h>

namespace cubewright::raster {
namespace {

using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
using Transform = std::unique_ptr<void, decltype(&cmsDeleteTransform)>;

/// From four bytes a pixel to the first three of them. Null without a profile that suits the pixels.
Transform transformOf(const Raster& raster)
{
    requireHeadroom(8 * raster.profile.size());
    const Profile source(cmsOpenProfileFromMem(raster.profile.constData(),
                                               static_cast<cmsUInt32Number>(raster.profile.size())),
                         cmsCloseProfile);
    if (!source)
        return {nullptr, cmsDeleteTransform};
    constexpr cmsUInt32Number greyInFourBytes = TYPE_GRAY_8 | EXTRA_SH(3);
    const cmsUInt32Number layout = raster.isCmyk                                      ? TYPE_CMYK_8
                                   : cmsGetColorSpace(source.get()) == cmsSigGrayData ? greyInFourBytes
                                                                                      : TYPE_RGBA_8;
    const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    return {cmsCreateTransform(source.get(), layout, srgb.get(), TYPE_RGBA_8, INTENT_PERCEPTUAL,
                               cmsFLAGS_BLACKPOINTCOMPENSATION),
            cmsDeleteTransform};
}

} // namespace

QImage inSrgb(Raster raster)
{
    QImage& image = raster.pixels;
    if (!raster.isCmyk && image.hasAlphaChannel())
        image = allocated(std::move(image).convertToFormat(QImage::Format_RGBA8888));
    const Transform transform = transformOf(raster);
    uchar* const first = image.bits();
    if (!first)
        throw std::bad_alloc();
    if (transform)
        cmsDoTransform(transform.get(), first, first, image.width() * image.height());
    if (!raster.isCmyk)
        return image;

    for (uchar* pixel = first; pixel != first + image.sizeInBytes(); pixel += 4) {
        // Without a profile, each ink takes away just its own share of the light.
        for (int ink = 0; !transform && ink < 3; ++ink)
            pixel[ink] = static_cast<uchar>((255 - pixel[ink]) * (255 - pixel[3]) / 255);
        pixel[3] = 255;
    }
    image.reinterpretAsFormat(QImage::Format_RGBX8888);
    return image;
}

} // namespace cubewright::raster
