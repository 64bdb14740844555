#include "app/gui/render.h"
#include "core/messages/language.h"
#include "core/puzzle/catalogue.h"
#include "ui/studio/studio.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QCommandLineParser>
#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace cubewright;

namespace {

int refuse(const QString& sentence, int status)
{
    QTextStream(stderr) << sentence << '\n';
    return status;
}

bool lacksDisplay()
{
#ifdef Q_OS_LINUX
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

} // namespace

int main(int argc, char** argv)
{
#ifdef __GLIBC__
    // Otherwise the memory of framebuffers and photos would stay with the process after they are freed.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
    // Qt would abort. This way --help still works, and anything else gets the message about OpenGL.
    if (lacksDisplay())
        qputenv("QT_QPA_PLATFORM", "offscreen");
    Viewport::prepareOpenGL();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("cubewright");
    QApplication::setOrganizationDomain("cubewright");
    QApplication::setApplicationDisplayName("Cubewright");
    QApplication::setDesktopFileName("io.cubewright.Cubewright");
    QApplication::setApplicationVersion(CUBEWRIGHT_VERSION);

    installLanguage();

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("Main", "A studio for Rubik’s-style cubes."));
    parser.addPositionalArgument("FILE", QApplication::translate("Main", "A puzzle to open."), "[FILE]");
    parser.addOption({"size", QApplication::translate("Main", "Start with a solved N×N×N cube."), "N", "3"});
    parser.addOption({"puzzle",
                      QApplication::translate("Main", "Start with this puzzle, such as pyraminx or 3x3x2."),
                      "NAME"});
    parser.addOption({"play", QApplication::translate("Main", "Play these moves."), "MOVES"});
    parser.addOptions(renderOptions());
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QApplication::arguments()))
        return refuse(parser.errorText(), 2);
    parser.process(application);
    const int size = parser.value("size").toInt();
    if (size < minSize || size > maxSize)
        return refuse(
            QApplication::translate("Main", "The size must be from %1 to %2.").arg(minSize).arg(maxSize), 2);

    if (parser.isSet("size") && parser.isSet("puzzle"))
        return refuse(QApplication::translate("Main", "Give either --size or --puzzle."), 2);
    const Result<ShapePointer> shape =
        parser.isSet("puzzle") ? shapeNamed(parser.value("puzzle")) : cubeShape(size);
    if (!shape)
        return refuse(shape.error(), 2);

    if (const Result<void> checked = checkRenderOptions(parser); !checked)
        return refuse(checked.error(), 2);

    if (!Viewport::isOpenGLUsable()) {
        const QString sentence = QApplication::translate(
            "Main", "Cubewright needs a display with OpenGL 3.3, and has not found one. Installing or "
                    "updating the graphics "
                    "driver should help (on Debian: libgl1-mesa-dri). cubewright-cli works without it.");
        refuse(sentence, 1);
        if (QApplication::platformName() != "offscreen" && !parser.isSet("render"))
            plainMessage(nullptr, QMessageBox::Critical, sentence)->exec();
        return 1;
    }

    if (parser.isSet("render")) {
        const Result<void> rendered = render(parser, **shape);
        return rendered ? 0 : refuse(rendered.error(), 1);
    }

    Studio studio;
    studio.document().open(Puzzle((*shape)->solved()));
    QTimer::singleShot(0, &studio,
                       [&] { studio.start(parser.positionalArguments().value(0), parser.value("play")); });
    return QApplication::exec();
}
