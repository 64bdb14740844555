#pragma once

#include <QStringList>
#include <sys/resource.h>

namespace cubewright::test {

struct Outcome {
    int status = 0;
    QString output;
    QString errors;
};

/// Where a program of this build is.
QString programPath(const QString& name);

/// Runs cubewright-cli to its end, without a display, and with this many bytes of address space.
Outcome runCli(const QStringList& arguments, const QByteArray& input = {}, rlim_t memory = RLIM_INFINITY);

} // namespace cubewright::test
