#pragma once

#include <QFile>
#include <QImage>
#include <functional>

namespace cubewright::raster {

/// Thrown by a reader, also from the callbacks of the C libraries, which must not return.
struct Unreadable {
    QString cause;
};

Unreadable cutOff();

/// An image as its file has it, but for its size.
struct Raster {
    /// In one of the RGBA8888 formats. The four bytes may be inks instead, if it is called premultiplied.
    QImage pixels;
    bool isCmyk = false;
    /// ICC. Empty for sRGB.
    QByteArray profile;
    /// As in EXIF, from 1 to 8.
    int orientation = 1;
    QSize fullSize;
};

/// Throws for more than maxImageMegapixels.
QSize checkedSize(qint64 width, qint64 height);

/// Hands over the next rows of an image, in one of the RGBA8888 formats.
using RowSource = std::function<QImage(int count)>;

RowSource rowsOf(const QImage& image);

/// The image at no more than `length` a side. It is read in bands, so that it need never be in memory whole.
QImage shrunk(QSize size, int length, const RowSource& nextRows);

/// 1 if the EXIF data name none.
int orientationIn(QByteArrayView exif);

/// With or without alpha, and never premultiplied.
QImage inSrgb(Raster raster);

Raster readJpeg(QFile& file, int length);
Raster readPng(QFile& file, int length);
Raster readTiff(QFile& file, int length);
Raster readWithQt(QFile& file, const QByteArray& format, int length);

} // namespace cubewright::raster
