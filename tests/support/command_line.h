#pragma once

#include <QStringList>

namespace cubewright::test {

struct Outcome {
    int status = 0;
    QString output;
    QString errors;
};

/// Where a program of this build is.
QString programPath(const QString& name);

/// Runs cubewright-cli to its end, without a display, and on Linux with any limit on its bytes of address
/// space.
Outcome runCli(const QStringList& arguments, const QByteArray& input = {}, qint64 memory = 0);

} // namespace cubewright::test
