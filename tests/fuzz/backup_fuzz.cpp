#include "core/timing/backups.h"
#include "core/timing/log_line.h"
#include "core/timing/statistics.h"
#include "tests/fuzz/fuzz.h"

#include <QJsonDocument>
#include <algorithm>

using namespace cubewright;

void fuzz(const QByteArray& input)
{
    TimedSolve line;
    readLine(input, line);
    const Result<Solves> solves = solvesInBackup(input);
    if (!solves) {
        require(!solves.error().isEmpty());
        return;
    }
    for (const TimedSolve& solve : *solves) {
        TimedSolve logged;
        require(readLine(QJsonDocument(jsonOf(solve)).toJson(QJsonDocument::Compact), logged) ==
                LineKind::Solve);
        require(logged.result() == solve.result() && logged.date == solve.date &&
                logged.splits == solve.splits);
    }
    Statistics statistics;
    statistics.update(*solves);
    require(statistics.histogram().counts.empty() == (statistics.finishedCount() == 0));
    require(csvOf(*solves).count("\r\n") > std::ssize(*solves));
    // What is exported comes back, though gathered by session.
    const Result<Solves> again = solvesInBackup(csTimerBackupOf(*solves));
    require(again &&
            std::ranges::is_permutation(*solves, *again, {}, &TimedSolve::result, &TimedSolve::result));
}
