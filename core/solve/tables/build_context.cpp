#include "core/solve/tables/build_context.h"

#include <QCoreApplication>

namespace cubewright {

bool BuildContext::proceed(double fraction) const
{
    if (progress)
        progress({QCoreApplication::translate("Solver", "Building the solver’s tables"), fraction});
    return !stop.stop_requested();
}

} // namespace cubewright
