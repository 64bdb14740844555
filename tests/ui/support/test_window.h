#pragma once

#include "ui/studio/studio.h"
#include "ui/viewport/viewport.h"

#include <QApplication>
#include <QMessageBox>
#include <QTest>

namespace cubewright::test {

/// Readies the application for tests of the real window. Call it from a test's static initMain().
void prepareWindowTests();

/// The real application, shown and active, with fresh settings and a solved cube.
class TestWindow : public Studio {
public:
    explicit TestWindow(int size = 3) : TestWindow(*cubeShape(size)) {}
    explicit TestWindow(const PuzzleShape& shape);
    ~TestWindow() override;

    template <typename Widget>
    Widget* find(const QString& name = {})
    {
        auto* widget = window()->findChild<Widget*>(name);
        if (!widget)
            qFatal("There is no %s called \"%s\"", Widget::staticMetaObject.className(), qPrintable(name));
        return widget;
    }

    /// Waits for the jobs that the user has asked for, and for all that follows from them.
    void finishJobs();

    /// Presses a key as the user would, shortcuts included, and waits for any job that this starts.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Clicks the button with this object name.
    void click(const QString& name);

    /// Waits until the cube is at rest and its pictures are drawn.
    void settle();

    /// The point of the viewport that shows a sticker, or a point this many stickers right of and below its
    /// middle.
    QPoint pointOf(Place place, QPointF offset = {}) const;
    /// The point that shows the middle of the sticker at a position.
    QPoint pointOf(int position) const;
    /// The positions whose stickers face the camera, and are not hidden.
    std::vector<int> positionsInSight() const;

    /// The colour that the viewport draws there, once it has settled.
    QColor colourAt(Place place, QPointF offset = {});

    /// Whether, the stickers in sight have the colours of the model wherever they
    /// have no picture.
    bool showsModel();

    /// The 3D view as File > Export makes it.
    QImage exportedView(QSize size);

    const CubeState& cube() const { return *model().state().cube(); }

    /// The moves of the timeline up to the playhead.
    QString moves();
};

/// Calls `answer` with the next modal dialog of this class that opens after those that were asked for before.
void whenDialog(const std::function<void(QDialog&)>& answer, const char* kind = "QDialog");
/// Types a path into the next file dialog.
void answerFileDialog(const QString& path);
/// Clicks the button with this role in the next message box, and hands over its text.
void answerMessage(QMessageBox::ButtonRole role, QString* text = nullptr);

void dropFiles(QWidget* target, QPoint point, const QStringList& paths);

/// Whether a drawn colour is this one under the studio's light.
bool looksLike(const QColor& drawn, const QColor& expected);

} // namespace cubewright::test
