#include "tests/ui/support/test_window.h"

#include "core/messages/language.h"
#include "ui/jobs/visible_job.h"
#include "ui/viewport/off_screen.h"

#include <QAbstractButton>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QStandardPaths>

namespace cubewright::test {

void prepareWindowTests()
{
    Viewport::prepareOpenGL();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QStandardPaths::setTestModeEnabled(!qEnvironmentVariableIsSet("XDG_CONFIG_HOME"));
    qAddPreRoutine([] {
        QSettings().clear();
        QDir(userDataPath({})).removeRecursively();
    });
}

TestWindow::TestWindow(const PuzzleShape& shape)
{
    installLanguage();
    document().open(Puzzle(shape.solved()));
    window()->resize(1024, 700);
    window()->show();
    window()->activateWindow();
    if (!QTest::qWaitForWindowActive(window()))
        qFatal("The window did not become active");
}

TestWindow::~TestWindow()
{
    // Leaves no recovery copy behind.
    document().open(Puzzle());
    QSettings().clear();
}

void TestWindow::finishJobs()
{
    const auto isIdle = [this] { return !window()->findChild<VisibleJob*>(); };
    while (!isIdle()) {
        if (!QTest::qWaitFor(isIdle, 120'000))
            qFatal("A job did not end");
        QCoreApplication::processEvents();
    }
}

void TestWindow::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // Without a window manager, nothing gives the focus back after a dialog.
    window()->activateWindow();
    if (!QTest::qWaitForWindowActive(window()))
        qFatal("The window did not become active");
    QTest::keyClick(window()->windowHandle(), key, modifiers);
    finishJobs();
}

void TestWindow::click(const QString& name)
{
    QTest::mouseClick(find<QAbstractButton>(name), Qt::LeftButton);
    finishJobs();
}

void TestWindow::settle()
{
    finishJobs();
    if (!QTest::qWaitFor([this] { return !viewport().isAnimating() && !atlas().isBusy(); }, 30'000))
        qFatal("The cube did not come to rest");
}

QPoint TestWindow::pointOf(Place place, QPointF offset) const
{
    const View view = viewport().view();
    return view
        .toScreen(view.shape().facets[indexOf(place.face)].toSpace(
            QPointF(place.column + 0.5, place.row + 0.5) + offset))
        .toPoint();
}

QPoint TestWindow::pointOf(int position) const
{
    return viewport().view().toScreen(Grip(model().state(), position).middle).toPoint();
}

std::vector<int> TestWindow::positionsInSight() const
{
    std::vector<int> positions;
    for (int position = 0; position < model().shape().stickerCount(); ++position) {
        const Grip grip(model().state(), position);
        const auto isHit = [&](QPoint offset) {
            return viewport().positionAt(pointOf(position) + offset) == position;
        };
        if (viewport().view().facing(grip.middle, grip.normal) > 0.25F &&
            std::ranges::all_of(std::array<QPoint, 4>{{{-3, 0}, {3, 0}, {0, -3}, {0, 3}}}, isHit))
            positions.push_back(position);
    }
    return positions;
}

QColor TestWindow::colourAt(Place place, QPointF offset)
{
    settle();
    return viewport().grabFramebuffer().pixelColor(pointOf(place, offset) * viewport().devicePixelRatioF());
}

bool TestWindow::showsModel()
{
    settle();
    const QImage screen = viewport().grabFramebuffer();
    const std::vector<int> positions = positionsInSight();
    return !positions.empty() && std::ranges::all_of(positions, [&](int position) {
        const int sticker = model().state().stickerAt(position);
        const QColor drawn = screen.pixelColor(pointOf(position) * viewport().devicePixelRatioF());
        const QColor expected = model().look().palette[model().shape().facetOf(sticker)];
        const bool isRight = model().look().artwork.at(sticker) || looksLike(drawn, expected);
        if (!isRight)
            qWarning() << "Position" << position << "shows" << drawn.name() << "for" << expected.name();
        return isRight;
    });
}

QImage TestWindow::exportedView(QSize size)
{
    return OffScreen().render(viewport().plainSnapshot(), model().look(), size).value();
}

QString TestWindow::moves()
{
    Twists made;
    for (int index = 0; index < document().playhead(); ++index)
        std::ranges::copy(cubewright::twistsOf(document().timeline().entry(index)), std::back_inserter(made));
    return model().shape().format(made);
}

void whenDialog(const std::function<void(QDialog&)>& answer, const char* kind)
{
    static int asked = 0;
    static int answered = 0;
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, answer, kind, turn = asked++] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || !dialog->inherits(kind) || turn != answered)
            return;
        poll->stop();
        answer(*dialog);
        ++answered;
        poll->deleteLater();
    });
    poll->start(10);
}

void answerFileDialog(const QString& path)
{
    whenDialog(
        [path](QDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        },
        "QFileDialog");
}

void answerMessage(QMessageBox::ButtonRole role, QString* text)
{
    whenDialog(
        [role, text](QDialog& dialog) {
            const auto& box = dynamic_cast<QMessageBox&>(dialog);
            if (text)
                *text = box.text();
            for (QAbstractButton* button : box.buttons()) {
                if (box.buttonRole(button) == role)
                    QTest::mouseClick(button, Qt::LeftButton);
            }
        },
        "QMessageBox");
}

void dropFiles(QWidget* target, QPoint point, const QStringList& paths)
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(target, &enter);
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(target, &drop);
}

bool looksLike(const QColor& drawn, const QColor& expected)
{
    if (expected.hsvSaturation() < 40)
        return drawn.hsvSaturation() < 40 && std::abs(drawn.value() - expected.value()) < 80;
    return drawn.hsvSaturation() > std::min(100, expected.hsvSaturation() / 2) &&
           std::abs(std::remainder(drawn.hsvHue() - expected.hsvHue(), 360)) < 8;
}

} // namespace cubewright::test
