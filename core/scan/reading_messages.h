#pragma once

#include "core/scan/reading.h"

#include <QStringList>

namespace cubewright {

/// Says why a reading of some photos, which have these names, is not the cube, and what would help. Empty
/// where it has no flaw.
QString flawInPhotos(const Reading& reading, const QStringList& names);

/// The same for a video that has ended.
QString flawInVideo(const Reading& reading);

/// What to show the camera next.
QString nextToShow(const Reading& reading);

/// What else the user should know: that photos were mirrored, or left out.
QStringList remarksOn(const Reading& reading, const QStringList& names = {});

} // namespace cubewright
