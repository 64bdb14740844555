#pragma once

#include "core/puzzle/shape.h"

#include <QCommandLineParser>
#include <functional>
#include <vector>

namespace cubewright::cli {

enum class Status { Done = 0, Failed = 1, BadUsage = 2 };

/// A command's parsed arguments. A value that is out of range ends the program as bad usage.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : m_parser(parser) {}

    QStringList positional() const { return m_parser.positionalArguments(); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const { return m_parser.value(option); }
    QStringList texts(const QString& option) const { return m_parser.values(option); }
    std::optional<qint64> number(const QString& option, qint64 least, qint64 most) const;

    /// The value of sizeOption() or puzzleOption(), or null. A command that takes one takes both.
    ShapePointer puzzle() const;

    /// The same, for a command that serves only cubes, up to some size.
    std::optional<int> size(int most) const;

    /// The value of lowerCaseOption().
    std::optional<LowerCase> lowerCase() const;

    /// Fails for a file that exists, unless --force is given.
    Result<void> mayWrite(const QString& path) const;

private:
    const QCommandLineParser& m_parser;
};

struct Command {
    QString name;
    /// The positional arguments as help shows them, and how many there may be.
    QString syntax;
    int leastArguments = 0;
    int mostArguments = 0;
    QString summary;
    /// What follows the command's name in an example of its use.
    QString example;
    QList<QCommandLineOption> options;
    /// Whether it draws text, for which Qt needs a GUI application.
    bool draws = false;
    std::function<Status(const Arguments&)> run;
};

QCommandLineOption sizeOption();
QCommandLineOption puzzleOption();
QCommandLineOption lowerCaseOption();

/// Commands that turn cubes and that make and read puzzle files.
std::vector<Command> puzzleCommands();

/// The command that writes nets, sticker sheets and models.
std::vector<Command> exportCommands();

/// Commands that scramble, solve and train.
std::vector<Command> solverCommands();

/// Commands that check and scan a real cube.
std::vector<Command> entryCommands();

/// The command that lists, imports and exports timed solves.
std::vector<Command> timesCommands();

} // namespace cubewright::cli
