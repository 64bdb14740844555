#include "core/cube/random_moves.h"
#include "core/document/puzzle_file.h"
#include "core/puzzle/catalogue.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"
#include "tests/ui/support/test_window.h"
#include "ui/entry/entry_panel.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QSlider>
#include <QTabWidget>
#include <QTemporaryDir>

using namespace cubewright;
using test::TestWindow;

/// Uses the real window at random.
class Monkey {
public:
    Monkey(const PuzzleShape& shape, int seed)
        : m_size(shape.cubeSize().value_or(3)), m_studio(shape), m_random(seed)
    {
        test::quadrants({32, 24}).save(m_folder.filePath("photo.png"));
        m_studio.document().markSaved(savePuzzle(m_studio.document().puzzle(), m_path).value(),
                                      m_studio.document().revision());
        QObject::connect(&m_studio.document(), &Document::changed,
                         [this](const Change& change) { watch(change); });
        // Questions about unsaved changes are declined, and anything else is dismissed.
        QObject::connect(&m_answers, &QTimer::timeout, [] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (const auto* box = qobject_cast<QMessageBox*>(dialog);
                box && box->button(QMessageBox::Discard))
                box->button(QMessageBox::Discard)->click();
            else if (dialog)
                dialog->reject();
            if (QWidget* menu = QApplication::activePopupWidget())
                menu->close();
        });
        m_answers.start(5);
        resize();
    }

    TestWindow& studio() { return m_studio; }
    /// What has gone wrong, if anything has.
    const QString& fault() const { return m_fault; }
    const Design& openedDesign() const { return m_openedDesign; }
    /// The panels that have had an activity going on, and "hint".
    const QSet<QString>& activities() const { return m_activities; }

    void act()
    {
        const int roll = below(100);
        if (roll < 22)
            press(std::array{Qt::Key_U, Qt::Key_R, Qt::Key_F, Qt::Key_D, Qt::Key_M, Qt::Key_Y,
                             Qt::Key_Escape}[below(7)],
                  below(2) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        else if (roll < 42)
            usePointer();
        else if (roll < 54)
            mayRemove([this] { trigger({"undo", "undo", "redo"}); });
        else if (roll < 60)
            m_studio.find<QSlider>("history-slider")
                ->setValue(below(m_studio.document().timeline().length() + 1));
        else if (roll < 65)
            test::dropFiles(&m_studio.viewport(), somewhere(), {m_folder.filePath("photo.png")});
        else if (roll < 71)
            trigger({"scramble", "reset", "net", "replay", "first", "rounded", "classic"});
        else if (roll < 80)
            trigger({"solve", "hint", "teach", "pictures", "practice", "practice", "patterns", "my-cube",
                     "lab", "finder", "hint-cross"});
        else if (roll < 93)
            mayRemove([this] { clickInTask(); }, isOpen("pictures-panel"));
        else if (roll < 95)
            paste();
        else if (roll < 96)
            mayRemove([this] { trigger({"remove"}); });
        else if (roll < 98)
            trigger({"save"});
        else if (roll < 99)
            test::dropFiles(&m_studio.viewport(), somewhere(), {m_path});
        else
            resize();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        noteActivity();
    }

    /// Ends whatever goes on by itself or hides the stickers' colours.
    void calmDown()
    {
        QTest::mouseRelease(&m_studio.viewport(), Qt::LeftButton, {}, {1, 1});
        m_studio.finishJobs();
        for (Panel* panel : m_studio.window()->findChildren<Panel*>())
            panel->setVisible(panel->objectName() == "history-panel");
        // A turn ends a replay and a hint.
        m_studio.document().turn(Twist());
        QTest::mouseMove(&m_studio.viewport(), {2, 2});
        m_studio.viewport().resetView();
    }

private:
    /// No picture may go but by a command to remove it, and no draft may hide a cube that moves.
    void watch(const Change& change)
    {
        const std::map<QString, Artwork>& now = m_studio.model().design().artworks;
        for (const auto& [name, artwork] : std::exchange(m_artworks, now)) {
            for (int sticker = 0; !m_mayRemove && !change.opened && sticker < artwork.shape().stickerCount();
                 ++sticker) {
                if (artwork.at(sticker) && !(now.contains(name) && now.at(name).at(sticker)))
                    m_fault = "A picture has gone";
            }
        }
        if (change.opened)
            m_openedDesign = m_studio.model().design();
        if (change.movesPuzzle() && !change.opened && m_studio.draftStack())
            m_fault = "The hidden cube has changed";
    }

    void mayRemove(const std::function<void()>& action, bool may = true)
    {
        m_mayRemove = may;
        action();
        m_mayRemove = false;
    }

    bool isOpen(const QString& panel) { return m_studio.find<Panel>(panel)->isOpen(); }

    void noteActivity()
    {
        const QStringList panels{"solution-panel", "practice-panel", "entry-panel", "lab-panel"};
        const auto open =
            std::ranges::find_if(panels, [this](const QString& panel) { return isOpen(panel); });
        if (m_studio.activity())
            m_activities << (open == panels.end() ? "hint" : *open);
    }

    /// Moves, or a state of this size or another.
    void paste()
    {
        const int size = below(2) == 0 ? m_size : 2 + below(3);
        QApplication::clipboard()->setText(
            below(2) == 0 ? "R U F'" : QString::fromStdString(test::cubeAfter(size, "R U").facelets()));
        trigger({"paste"});
    }

    int below(int limit) { return static_cast<int>(m_random() % limit); }
    QPoint somewhere() { return {below(m_studio.viewport().width()), below(m_studio.viewport().height())}; }

    /// Small, because drawing in software is most of this test's time.
    void resize() { m_studio.window()->resize(640 + below(300), 400 + below(100)); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers)
    {
        m_studio.viewport().setFocus();
        // Without waiting for jobs, so that anything may happen while one runs.
        m_studio.window()->activateWindow();
        QTest::keyClick(m_studio.window()->windowHandle(), key, modifiers);
    }

    void trigger(const QStringList& names)
    {
        m_studio.action(names[below(static_cast<int>(names.size()))])->trigger();
    }

    /// A drag is several actions, so that anything else may happen in the middle of one.
    void usePointer()
    {
        if (m_isDown && below(2) == 0) {
            QTest::mouseMove(&m_studio.viewport(), somewhere(), 1);
            return;
        }
        m_isDown = !m_isDown;
        QTest::mouseEvent(m_isDown ? QTest::MousePress : QTest::MouseRelease, &m_studio.viewport(),
                          Qt::LeftButton, {}, somewhere(), 1);
    }

    /// Step, play, start, train, cancel or whatever else the open task offers.
    void clickInTask()
    {
        if (isOpen("entry-panel") && below(2) == 0)
            m_studio.find<EntryPanel>()->draft().replace(Draft::Sheet::of(test::cubeAfter(m_size, "F R")));
        if (auto* tabs = m_studio.find<QTabWidget>("practice-tabs"); tabs->isVisible() && below(3) == 0)
            tabs->setCurrentIndex(below(tabs->count()));
        QList<QAbstractButton*> buttons;
        for (Panel* panel : m_studio.window()->findChildren<Panel*>()) {
            if (panel->isOpen() && m_studio.window()->dockWidgetArea(panel) == Qt::LeftDockWidgetArea)
                buttons = panel->widget()->findChildren<QAbstractButton*>();
        }
        buttons.removeIf([](QAbstractButton* button) {
            return !button->isVisible() || !button->isEnabled() || button->objectName() == "build-table";
        });
        if (!buttons.isEmpty())
            buttons[below(static_cast<int>(buttons.size()))]->click();
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("puzzle.cubewright");
    int m_size;
    std::map<QString, Artwork> m_artworks;
    Design m_openedDesign;
    bool m_mayRemove = false;
    QString m_fault;
    QSet<QString> m_activities;
    TestWindow m_studio;
    Random m_random;
    QTimer m_answers;
    bool m_isDown = false;
};

class RandomUseTest : public QObject {
    Q_OBJECT

    static constexpr int actionsPerWindow = 500;
    QSet<QString> m_activities;

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void theScreenAndTheHistoryStayTrue_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < test::rounds(2000) / actionsPerWindow; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void theScreenAndTheHistoryStayTrue()
    {
        QFETCH(int, seed);
        // Size 18 is drawn as boxes on any graphics card.
        const QStringList names =
            QStringList{"3x3x3", "18x18x18", "2x2x2", "square1", "4x4x4", "2x3x4"} + namedPuzzles();
        const ShapePointer shape = shapeNamed(names[seed % names.size()]).value();
        Monkey monkey(*shape, seed);
        for (int action = 0; action < actionsPerWindow; ++action) {
            monkey.act();
            QVERIFY2(monkey.fault().isEmpty(),
                     qPrintable(monkey.fault() + " at action " + QString::number(action)));
        }
        m_activities += monkey.activities();
        monkey.calmDown();
        TestWindow& studio = monkey.studio();
        QVERIFY(studio.showsModel());
        QCOMPARE(studio.model().state(), studio.document().puzzle().state());
        while (studio.action("undo")->isEnabled())
            studio.action("undo")->trigger();
        QCOMPARE(studio.model().state(), shape->solved());
        QVERIFY(studio.model().design() == monkey.openedDesign());
    }

    void everyActivityWasEntered()
    {
        QCOMPARE(m_activities,
                 (QSet<QString>{"solution-panel", "practice-panel", "entry-panel", "lab-panel", "hint"}));
    }

    void everyControlHasAnAccessibleName()
    {
        TestWindow studio;
        QStringList unnamed;
        for (Panel* panel : studio.window()->findChildren<Panel*>())
            panel->show();
        for (QWidget* widget : studio.window()->findChildren<QWidget*>()) {
            const bool isPart = widget->parentWidget()->focusPolicy() != Qt::NoFocus ||
                                widget->focusProxy() ||
                                qobject_cast<QComboBox*>(widget->window()->parentWidget());
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart && !widget->isHidden() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                unnamed << widget->metaObject()->className() + (' ' + widget->objectName());
        }
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join(", ")));
    }
};

QTEST_MAIN(RandomUseTest)
#include "random_use_test.moc"
