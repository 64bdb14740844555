#include "app/cli/console.h"
#include "app/cli/last_resort.h"
#include "core/messages/language.h"
#include "core/picture/headless.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <algorithm>
#include <memory>

using namespace cubewright::cli;

namespace {

std::vector<Command> allCommands()
{
    std::vector<Command> commands;
    for (const auto& group :
         {puzzleCommands(), exportCommands(), solverCommands(), entryCommands(), timesCommands()})
        commands.insert(commands.end(), group.begin(), group.end());
    return commands;
}

std::optional<Command> commandNamed(const QString& name)
{
    const std::vector<Command> commands = allCommands();
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? std::nullopt : std::optional(*found);
}

std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv, bool draws)
{
    if (!draws)
        return std::make_unique<QCoreApplication>(argc, argv);
    cubewright::prepareHeadless();
    // Outside a desktop session Qt warns that XDG_RUNTIME_DIR is not set, which nothing here needs.
    QLoggingCategory::setFilterRules("default.warning=false");
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    QLoggingCategory::setFilterRules({});
    return application;
}

QString overview()
{
    QString text = QCoreApplication::translate("Cli", "Usage: cubewright-cli COMMAND [options]") + "\n\n";
    for (const Command& command : allCommands())
        text += "  " + command.name.leftJustified(10) + command.summary + '\n';
    return text + '\n' + QCoreApplication::translate("Cli", "Each command explains itself with --help.");
}

Status run(const Command& command)
{
    const QString usage =
        QString("cubewright-cli %1 [options] %2").arg(command.name, command.syntax).trimmed();
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, QCoreApplication::translate("Cli", "Show this help.")});

    if (!parser.parse(QCoreApplication::arguments().mid(1)))
        exitWithBadUsage(parser.errorText());
    const QString usageLine = QCoreApplication::translate("Cli", "Usage: %1").arg(usage);
    if (parser.isSet("help")) {
        printResult(usageLine + '\n' + parser.helpText().section('\n', 1) + '\n' +
                    QCoreApplication::translate("Cli", "Example:") + "\n  cubewright-cli " + command.name +
                    ' ' + command.example);
        return Status::Done;
    }
    const qsizetype count = parser.positionalArguments().size();
    if (count < command.leastArguments || count > command.mostArguments)
        exitWithBadUsage(QCoreApplication::translate("Cli", "Wrong number of arguments.") + '\n' + usageLine);
    return command.run(Arguments(parser));
}

} // namespace

int main(int argc, char** argv)
{
    failInsteadOfCrashing();
    const QString name = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    const auto application = makeApplication(argc, argv, commandNamed(name).value_or(Command()).draws);
    QCoreApplication::setApplicationName("cubewright");
    QCoreApplication::setOrganizationDomain("cubewright");
    cubewright::installLanguage();
    translateLastWords();

    if (const auto command = commandNamed(name))
        return static_cast<int>(run(*command));
    if (name == "--help" || name == "-h" || name == "help")
        printResult(overview());
    else if (name == "--version")
        printResult("Cubewright " CUBEWRIGHT_VERSION);
    else if (name.isEmpty())
        exitWithBadUsage(QCoreApplication::translate("Cli", "Name a command.") + '\n' + overview());
    else
        exitWithBadUsage(QCoreApplication::translate("Cli", "There is no command “%1”.").arg(name) + '\n' +
                         overview());
    return 0;
}
