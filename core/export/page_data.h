#pragma once

#include "core/export/web_page.h"

#include <QJsonObject>

namespace cubewright {

/// The meshes, poses and twists of a page, as resources/page/data.js describes them, but without pictures.
QJsonObject pageDataOf(const WebPage& page);

} // namespace cubewright
