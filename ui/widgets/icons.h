#pragma once

#include <QIcon>

namespace cubewright {

/// The drawing resources/icons/NAME.svg, in the text colour of whichever theme is on.
QIcon icon(const QString& name);

} // namespace cubewright
