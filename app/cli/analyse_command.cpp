#include "app/cli/analyse_command.h"

#include "app/cli/console.h"
#include "app/cli/reading.h"
#include "core/practice/analysis.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cubewright::cli {
namespace {

QJsonObject jsonOf(const PuzzleShape& shape, const Twists& twists)
{
    return {{"moves", shape.format(twists)},
            {"htm", halfTurnCount(shape, twists)},
            {"stm", sliceTurnCount(shape, twists)}};
}

Status analyse(const Arguments& arguments)
{
    const ShapePointer asked = arguments.puzzle();
    const Result<TwistText> text = readInput().and_then([&](const QString& input) {
        return twistsIn(input, asked ? asked->solved() : PuzzleState(), arguments.lowerCase());
    });
    if (!text)
        return fail(text.error());
    if (!text->setup && text->lines.size() < 2)
        return fail(QCoreApplication::translate("Cli", "A reconstruction has its scramble on the first line, "
                                                       "and the solve below, in at most 500 lines."));

    const PuzzleShape& shape = *text->shape;
    const Analysis analysis(Reconstruction::of(*text));
    QJsonArray stages;
    for (const Analysis::Stage& stage : analysis.stages()) {
        QJsonObject json = jsonOf(shape, stage.twists);
        json["name"] = stage.name;
        if (stage.recognised)
            json["case"] = stage.recognised->fullName();
        stages << json;
    }
    QJsonObject json = jsonOf(shape, analysis.solve().twists());
    json["scramble"] = shape.format(analysis.solve().scramble.value());
    json["solved"] = analysis.isSolved();
    json["method"] = analysis.styleKey();
    json["stages"] = stages;
    printResult(QString::fromUtf8(QJsonDocument(json).toJson()).trimmed());
    return Status::Done;
}

} // namespace

Command analyseCommand()
{
    return {.name = "analyse",
            .summary = QCoreApplication::translate(
                "Cli", "Find the method and stages of a solve on standard input, as JSON."),
            .example = "< solve.txt",
            .options = {sizeOption(), puzzleOption(), lowerCaseOption()},
            .run = analyse};
}

} // namespace cubewright::cli
