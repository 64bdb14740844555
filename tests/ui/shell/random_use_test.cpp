#include "core/cube/random_moves.h"
#include "tests/support/test_files.h"
#include "tests/ui/support/test_window.h"
#include "ui/shell/task.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QMenu>
#include <QSlider>
#include <QTemporaryDir>

using namespace cubewright;
using test::TestWindow;

/// Uses the real window at random.
class Monkey {
public:
    Monkey(int size, int seed) : m_studio(size), m_random(seed)
    {
        test::quadrants({32, 24}).save(m_folder.filePath("photo.png"));
        m_studio.document().markSaved(m_path);
        m_studio.action("save")->trigger();
        // Questions about unsaved changes are declined, and anything else is dismissed.
        QObject::connect(&m_answers, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                dialog->button(QMessageBox::Discard) ? dialog->button(QMessageBox::Discard)->click()
                                                     : dialog->reject();
        });
        m_answers.start(5);
        resize();
    }

    TestWindow& studio() { return m_studio; }

    void act()
    {
        const int roll = below(100);
        if (roll < 30)
            press(std::array{Qt::Key_U, Qt::Key_R, Qt::Key_F, Qt::Key_D, Qt::Key_M, Qt::Key_Y,
                             Qt::Key_Escape}[below(7)],
                  below(2) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        else if (roll < 55)
            usePointer();
        else if (roll < 75)
            press(Qt::Key_Z, below(3) == 0 ? Qt::ControlModifier | Qt::ShiftModifier : Qt::ControlModifier);
        else if (roll < 81)
            m_studio.find<QSlider>("history-slider")->setValue(below(m_studio.document().recordCount() + 1));
        else if (roll < 84)
            test::dropFiles(&m_studio.viewport(), somewhere(), {m_folder.filePath("photo.png")});
        else if (roll < 91)
            trigger({"scramble", "reset", "pictures", "timer", "patterns", "net", "replay", "remove",
                     "rounded", "classic"});
        else if (roll < 93)
            trigger({"solve", "hint", "teach"});
        else if (roll < 96)
            clickInSolution();
        else if (roll < 98)
            trigger({"save"});
        else if (roll < 99)
            test::dropFiles(&m_studio.viewport(), somewhere(), {m_path});
        else
            resize();
        QCoreApplication::processEvents();
    }

    /// Ends whatever goes on by itself or hides the stickers' colours.
    void calmDown()
    {
        QTest::mouseRelease(&m_studio.viewport(), Qt::LeftButton, {}, {1, 1});
        QTRY_VERIFY_WITH_TIMEOUT(!m_studio.findChild<Task*>(), 60'000);
        for (Panel* panel : m_studio.window()->findChildren<Panel*>())
            panel->setVisible(panel->objectName() == "history-panel");
        m_studio.document().jumpTo(m_studio.document().cursor());
        QTest::mouseMove(&m_studio.viewport(), {2, 2});
        m_studio.viewport().resetView();
    }

private:
    int below(int limit) { return static_cast<int>(m_random() % limit); }
    QPoint somewhere() { return {below(m_studio.viewport().width()), below(m_studio.viewport().height())}; }

    /// Small, because drawing in software is most of this test's time.
    void resize() { m_studio.window()->resize(640 + below(300), 400 + below(100)); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers)
    {
        m_studio.viewport().setFocus();
        m_studio.press(key, modifiers);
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

    /// Step, play, search, cancel or whatever else is there.
    void clickInSolution()
    {
        QList<QAbstractButton*> buttons =
            m_studio.find<Panel>("solution-panel")->findChildren<QAbstractButton*>();
        buttons.removeIf(
            [](QAbstractButton* button) { return !button->isVisible() || button->findChild<QMenu*>(); });
        if (!buttons.isEmpty())
            buttons[below(static_cast<int>(buttons.size()))]->click();
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("puzzle.cubewright");
    TestWindow m_studio;
    Random m_random;
    QTimer m_answers;
    bool m_isDown = false;
};

class RandomUseTest : public QObject {
    Q_OBJECT

    static constexpr int actionsPerWindow = 500;

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void theScreenAndTheHistoryStayTrue_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < test::rounds(1500) / actionsPerWindow; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void theScreenAndTheHistoryStayTrue()
    {
        QFETCH(int, seed);
        const int size = std::array{3, 2, 4, 3, 9}[seed % 5];
        Monkey monkey(size, seed);
        for (int action = 0; action < actionsPerWindow; ++action)
            monkey.act();
        monkey.calmDown();
        TestWindow& studio = monkey.studio();
        QVERIFY(studio.showsModel());
        QCOMPARE(studio.model().state(), studio.document().puzzle().current().state);
        while (studio.action("undo")->isEnabled())
            studio.action("undo")->trigger();
        QCOMPARE(studio.model().state(), CubeState(size));
        QVERIFY(studio.model().pictures().empty() && studio.model().design().style == PieceStyle::Classic);
    }

    void everyControlHasAnAccessibleName()
    {
        TestWindow studio;
        QStringList unnamed;
        for (Panel* panel : studio.window()->findChildren<Panel*>())
            panel->show();
        for (QWidget* widget : studio.window()->findChildren<QWidget*>()) {
            const bool isPart = widget->parentWidget()->focusPolicy() != Qt::NoFocus || widget->focusProxy();
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart && !widget->isHidden() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                unnamed << widget->metaObject()->className() + (' ' + widget->objectName());
        }
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join(", ")));
    }
};

QTEST_MAIN(RandomUseTest)
#include "random_use_test.moc"
