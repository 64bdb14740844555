#include "ui/preferences/optimal_table.h"

#include "core/solve/solvers.h"
#include "ui/jobs/visible_job.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStorageInfo>
#include <QThread>

namespace cubewright {
namespace {

constexpr const char* memoryKey = "optimal/memory";
constexpr qint64 megabyte = 1'000'000;

class OptimalTable {
    Q_DECLARE_TR_FUNCTIONS(OptimalTable)

public:
    static QString size(qint64 bytes)
    {
        return QLocale().formattedDataSize(bytes, bytes < 1000 * megabyte ? 0 : 1, QLocale::DataSizeSIFormat);
    }

    static QString cost(const optimal::TableSpec& table)
    {
        const int seconds = 1 + table.buildSeconds / QThread::idealThreadCount();
        return tr("It takes %1 of memory, as much on disk, and about %2 to build, once.")
            .arg(sizeOf(table), seconds < 100 ? tr("%n second(s)", nullptr, seconds)
                                              : tr("%n minute(s)", nullptr, (seconds + 30) / 60));
    }

    static QString refusal(const optimal::TableSpec& table, const TableStore& store)
    {
        if (const int spare = OptimalSolver::spareMemoryMb(); table.megabytes > spare)
            return tr("It does not fit: this computer can spare only %1 of memory.")
                .arg(size(spare * megabyte));
        QDir().mkpath(store.folder());
        if (const QStorageInfo disk(store.folder());
            disk.isValid() && disk.bytesAvailable() < table.megabytes * megabyte)
            return tr("It does not fit: the disk has only %1 free.").arg(size(disk.bytesAvailable()));
        return {};
    }

    static QString activity() { return tr("Building the table for shortest solutions…"); }
};

} // namespace

const optimal::TableSpec& chosenTable()
{
    return OptimalSolver::tableWithin(QSettings().value(memoryKey, OptimalSolver::usualMemoryMb).toInt());
}

void chooseTable(const optimal::TableSpec& table)
{
    QSettings().setValue(memoryKey, table.megabytes);
}

QString sizeOf(const optimal::TableSpec& table)
{
    return OptimalTable::size(table.megabytes * megabyte);
}

QString costOf(const optimal::TableSpec& table)
{
    return OptimalTable::cost(table);
}

QString refusalOf(const optimal::TableSpec& table, const TableStore& store)
{
    return OptimalTable::refusal(table, store);
}

void buildChosenTable(Workspace& workspace, const std::function<void()>& built)
{
    const auto build = [&solver = workspace.solvers().optimal(),
                        table = chosenTable()](const Progress& progress) {
        return solver.prepare(table, progress) ? Result<void>() : cancelled();
    };
    VisibleJob::start(workspace.window(), OptimalTable::activity(), build, built);
}

} // namespace cubewright
