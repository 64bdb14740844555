#include "core/timing/backups.h"
#include "core/timing/statistics.h"
#include "tests/fuzz/fuzz.h"

#include <algorithm>

using namespace cubewright;

void fuzz(const QByteArray& input)
{
    const Result<Solves> solves = solvesInBackup(input);
    if (!solves) {
        require(!solves.error().isEmpty());
        return;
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
