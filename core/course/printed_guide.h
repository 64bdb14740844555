#pragma once

#include "core/course/course.h"
#include "core/export/print/printout.h"

namespace cubewright::course {

/// One page with the letters, and the goal and every rule of each stage.
Printout printedGuide(const Course& course, const QPageSize& paper);

} // namespace cubewright::course
