#include "app/cli/console.h"
#include "core/timing/backups.h"
#include "core/timing/log_line.h"
#include "core/timing/solve_log.h"

#include <QJsonDocument>

namespace cubewright::cli {
namespace {

class TimesCommand {
    Q_DECLARE_TR_FUNCTIONS(TimesCommand)

public:
    static Command command()
    {
        return {.name = "times",
                .syntax = "list | import FILE | export OUT",
                .leastArguments = 1,
                .mostArguments = 2,
                .summary = tr("List your timed solves, import another timer’s backup, or export them for "
                              "csTimer or as CSV."),
                .example = "import cstimer.txt",
                .options = {{"force", tr("Replace OUT if it exists.")}},
                .run = run};
    }

private:
    static Status run(const Arguments& arguments)
    {
        const QStringList words = arguments.positional();
        Result<void> result;
        if (words == QStringList{"list"})
            result = SolveLog().read().transform(list);
        else if (words.size() == 2 && words[0] == "import")
            result = readBackup(words[1]).and_then(merge);
        else if (words.size() == 2 && words[0] == "export")
            result = arguments.mayWrite(words[1]).and_then([&] { return write(words[1]); });
        else
            exitWithBadUsage(tr("Say “times list”, “times import FILE” or “times export OUT”."));
        return result ? Status::Done : fail(result.error());
    }

    static void list(const Solves& solves)
    {
        QStringList lines;
        for (const TimedSolve& solve : solves) {
            QJsonObject fields = jsonOf(solve);
            fields.remove("size");
            fields["puzzle"] = solve.session.puzzle;
            fields["session"] = solve.session.label();
            fields["note"] = solve.note;
            lines << QJsonDocument(fields).toJson(QJsonDocument::Compact);
        }
        if (!lines.isEmpty())
            printResult(lines.join('\n'));
    }

    static Result<void> merge(const Solves& found)
    {
        return SolveLog().merge(found).transform(
            [&](const Solves& added) { printMessage(importSummary(found.size(), added)); });
    }

    static Result<void> write(const QString& path)
    {
        return SolveLog().read().and_then([&](const Solves& solves) {
            const bool isTable = path.endsWith(".csv", Qt::CaseInsensitive);
            return writeFile(path, {isTable ? csvOf(solves) : csTimerBackupOf(solves)});
        });
    }
};

} // namespace

std::vector<Command> timesCommands()
{
    return {TimesCommand::command()};
}

} // namespace cubewright::cli
