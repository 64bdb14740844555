#include "app/gui/render.h"

#include "core/document/puzzle_file.h"
#include "core/film/encoder.h"
#include "core/solve/solvers.h"
#include "core/text/move_text.h"
#include "ui/editing/editing.h"
#include "ui/export/film.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cubewright {
namespace {

struct Settings {
    QString path;
    bool isFilm = false;
    QSize size;
    QColor background;
    double speed = 1;
    std::optional<FilmSubject> subject;
    /// Entries of the history, counted from 1.
    std::optional<int> first;
    std::optional<int> last;
};

class Render {
    Q_DECLARE_TR_FUNCTIONS(Render)

public:
    static QList<QCommandLineOption> options()
    {
        return {{"render", tr("Write the 3D view (.png) or a film (.mp4, .webm, .gif), and exit."), "OUT"},
                {"film", tr("What the film shows: history, solution or turntable."), "SUBJECT"},
                {"first", tr("The first entry of the history to film."), "N"},
                {"last", tr("The last entry of the history to film."), "N"},
                {"speed", tr("How many times faster than usual the film runs."), "FACTOR"},
                {"caption", tr("Show the moves under the puzzle.")},
                {"pixels", tr("The size to render, such as 1280x720."), "WxH"},
                {"background", tr("A colour such as white or #203040, or for a PNG, transparent."), "COLOUR"},
                {"force", tr("Replace OUT if it exists.")}};
    }

    static Result<Settings> settingsIn(const QCommandLineParser& parser)
    {
        Settings settings{parser.value("render"), isFilmPath(parser.value("render"))};
        if (!settings.isFilm && !settings.path.endsWith(".png", Qt::CaseInsensitive))
            return failure(tr("“%1” must end in .png, .mp4, .webm or .gif.").arg(settings.path));

        const bool isGif = settings.path.endsWith(".gif", Qt::CaseInsensitive);
        const QString usual = isGif ? "480x480" : settings.isFilm ? "1280x720" : "1600x1600";
        const QRegularExpressionMatch size =
            QRegularExpression(R"(^(\d+)[xX×](\d+)$)")
                .match(parser.isSet("pixels") ? parser.value("pixels") : usual);
        settings.size = {size.captured(1).toInt(), size.captured(2).toInt()};
        const int most = settings.isFilm ? Film::maxLength : OffScreen::maxLength;
        if (settings.size != settings.size.expandedTo({16, 16}).boundedTo({most, most}))
            return failure(
                tr("--pixels takes a width and a height from 16 to %1, such as 1280x720.").arg(most));
        if (settings.isFilm && (settings.size.width() % 2 != 0 || settings.size.height() % 2 != 0))
            return failure(tr("The width and the height of a film must be even."));

        settings.background =
            parser.isSet("background") ? QColor(parser.value("background")) : QColor(0xd3dae5);
        if (!settings.background.isValid() || (settings.isFilm && settings.background.alpha() < 255))
            return failure(
                tr("--background takes a colour such as white or #203040. Only a PNG can be transparent."));
        settings.speed = parser.isSet("speed") ? parser.value("speed").toDouble() : 1;
        if (!(FilmScript::minSpeed <= settings.speed && settings.speed <= FilmScript::maxSpeed))
            return failure(tr("--%1 takes a number from %2 to %3.")
                               .arg("speed")
                               .arg(FilmScript::minSpeed)
                               .arg(FilmScript::maxSpeed));
        if (parser.isSet("film")) {
            const auto* const key =
                std::find(filmSubjectKeys.begin(), filmSubjectKeys.end(), parser.value("film").toLower());
            if (key == filmSubjectKeys.end())
                return failure(tr("--film takes history, solution or turntable."));
            settings.subject = static_cast<FilmSubject>(key - filmSubjectKeys.begin());
        }
        for (const auto& [option, entry] : {std::pair("first", &settings.first), {"last", &settings.last}}) {
            if (parser.isSet(option) && entry->emplace(parser.value(option).toInt()) < 1)
                return failure(tr("--%1 takes the number of an entry, counted from 1.").arg(option));
        }
        return settings;
    }

    /// Moves to play follow the playhead, as they do in the window.
    static Result<Puzzle> withMoves(Puzzle puzzle, const QString& moves)
    {
        if (moves.isEmpty())
            return puzzle;
        const auto text = readText(moves, puzzle.state());
        if (!text)
            return failure(text.error().sentence);
        Timeline::Tail ahead;
        puzzle.timeline.swapTail(puzzle.playhead, ahead);
        for (const Entry& entry : entriesBefore(*text, puzzle.shape()))
            puzzle.append(entry);
        for (const Twist twist : text->twists)
            puzzle.append(twist);
        return puzzle;
    }

    static Result<void> write(const Puzzle& puzzle, const Settings& settings, bool showsMoves)
    {
        Snapshot view{.stickers = std::make_shared<const StickerColours>(
                          StickerColours{puzzle.state(), puzzle.look().palette}),
                      .style = puzzle.design.style,
                      .stance = {{puzzle.shape().homeView}}};
        view.setBackground(settings.background);
        if (!settings.isFilm) {
            return OffScreen().render(view, puzzle.look(), settings.size).and_then([&](const QImage& image) {
                return writeFile(settings.path, {encodeImage(image, false)});
            });
        }
        const int length = puzzle.timeline.length();
        const int from = settings.first.value_or(1) - 1;
        const int to = settings.last.value_or(length);
        if (to > length || (settings.first && from >= to))
            return failure(tr("--first and --last must be in order, and the history has entries up to %L1.")
                               .arg(length));
        const FilmSubject subject =
            settings.subject.value_or(length > 0 ? FilmSubject::History : FilmSubject::Turntable);
        return Film{puzzle, view, subject, from, to, settings.speed, settings.size, showsMoves}.write(
            settings.path, Solvers());
    }
};

} // namespace

QList<QCommandLineOption> renderOptions()
{
    return Render::options();
}

Result<void> checkRenderOptions(const QCommandLineParser& parser)
{
    if (parser.isSet("render"))
        return Render::settingsIn(parser).transform([](const Settings&) {});
    for (const QCommandLineOption& option : renderOptions()) {
        if (parser.isSet(option))
            return failure(Render::tr("--%1 goes with --render.").arg(option.names().first()));
    }
    return {};
}

Result<void> render(const QCommandLineParser& parser, const PuzzleShape& shape)
{
    const Settings settings = Render::settingsIn(parser).value();
    if (QFileInfo::exists(settings.path) && !parser.isSet("force"))
        return failure(
            QCoreApplication::translate("Cli", "“%1” exists. Add --force to replace it.").arg(settings.path));
    const QString file = parser.positionalArguments().value(0);
    try {
        return (file.isEmpty() ? LoadedPuzzle{Puzzle(shape.solved())} : loadPuzzle(file))
            .and_then([&](const Puzzle& puzzle) { return Render::withMoves(puzzle, parser.value("play")); })
            .and_then([&](const Puzzle& puzzle) {
                return Render::write(puzzle, settings, parser.isSet("caption"));
            });
    } catch (const std::bad_alloc&) {
        return failure(Render::tr("There is not enough memory."));
    }
}

} // namespace cubewright
