#pragma once

#include <QByteArray>

namespace cubewright {

/// Lets a QGuiApplication that is yet to be made draw pictures and text without a display.
inline void prepareHeadless()
{
    // Windows needs no display, and Qt's offscreen platform has no fonts there.
#ifndef Q_OS_WIN
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qputenv("QT_QPA_PLATFORMTHEME", "");
}

} // namespace cubewright
