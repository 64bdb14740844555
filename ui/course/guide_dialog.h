#pragma once

#include "core/course/course.h"

namespace cubewright {

class Workspace;

/// Previews the course's one-page guide, to print or to save.
void showPrintedGuide(Workspace& workspace, const course::Course& course);

} // namespace cubewright
