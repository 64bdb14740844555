#include "core/puzzle/catalogue.h"
#include "tests/ui/support/test_window.h"
#include "ui/entry/entry_panel.h"
#include "ui/entry/face_order.h"
#include "ui/entry/kept_draft.h"
#include "ui/entry/paint_net.h"
#include "ui/workspace/workspace.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

using namespace cubewright;

namespace {

PuzzleState mixed(const QString& name)
{
    const ShapePointer shape = shapeNamed(name).value();
    Random random(3);
    return solvedAfter(*shape, shape->randomTwists(random));
}

/// The application with My Cube open on a puzzle.
class EntryWindow : public test::TestWindow {
public:
    explicit EntryWindow(const QString& name) : TestWindow(*shapeNamed(name).value())
    {
        press(Qt::Key_M, Qt::ControlModifier);
    }

    const Draft& entry() { return find<EntryPanel>()->draft(); }

    void type(const Colours& colours)
    {
        const ShapePointer chart = entry().rules().chart();
        for (const int facet : entryOrderOf(*chart)) {
            for (const int position : chart->stickersOn(facet))
                QTest::keyClick(find<PaintNet>(), entry().rules().swatches()[colours[position]].typed());
        }
    }
};

} // namespace

class MyPuzzleTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void cleanup() { QDir(userDataPath("entries")).removeRecursively(); }

    void aTypedPuzzleIsUsed_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"pyraminx", "megaminx", "square1", "mirror", "3x3x2"})
            QTest::newRow(name) << name;
    }

    void aTypedPuzzleIsUsed()
    {
        QFETCH(QString, name);
        EntryWindow studio(name);
        studio.type(Draft::Sheet::of(mixed(name)).painted);
        studio.click("use-cube");
        QCOMPARE(stateText(studio.model().state()), stateText(mixed(name)));
        QVERIFY(studio.find<QWidget>("solution-panel")->isVisible());
    }

    void aSlipIsRefusedAndMarked()
    {
        EntryWindow studio("pyraminx");
        QApplication::clipboard()->setText(stateText(mixed("pyraminx")));
        studio.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(studio.find<QPushButton>("use-cube")->isEnabled());

        auto* net = studio.find<PaintNet>();
        studio.click(QString("swatch-%1").arg((studio.entry().painted()[13] + 1) % 4));
        QTest::mouseClick(net, Qt::LeftButton, {}, net->netLayout().middleAt(13).toPoint());
        QVERIFY(!studio.find<QPushButton>("use-cube")->isEnabled());
        QVERIFY(studio.find<QLabel>("entry-verdict")
                    ->text()
                    .startsWith(studio.entry().verdict().findings.at(0).sentence));
        QVERIFY(std::ranges::contains(studio.viewport().overlay().marks.marks, Mark::Highlighted));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.find<QPushButton>("use-cube")->isEnabled());
    }

    void theViewTurnsToTheFaceAndTakesPaint()
    {
        EntryWindow studio("megaminx");
        auto* net = studio.find<PaintNet>();
        const PuzzleShape& shape = studio.entry().shape();
        const int position = shape.facets[9].firstSticker;
        studio.click("swatch-2");
        QTest::mouseClick(net, Qt::LeftButton, {}, net->netLayout().middleAt(position).toPoint());
        QTRY_VERIFY((studio.viewport().camera().rotation * shape.facets[9].normal()).z() > 0.9F);
        studio.settle();
        const QPolygonF outline = shape.sticker(position + 5).outline;
        const QPointF point =
            studio.viewport().view().toScreen(shape.facets[9].toSpace(outline.boundingRect().center()));
        QTest::mouseClick(&studio.viewport(), Qt::LeftButton, {}, point.toPoint());
        QCOMPARE(studio.entry().painted()[position], 2);
        QCOMPARE(studio.entry().painted()[position + 5], 2);
    }

    void anotherPuzzleIsChosenAndItsDraftKept()
    {
        Draft::Sheet sheet;
        {
            EntryWindow studio("3x3x3");
            auto* choice = studio.find<QComboBox>("entry-puzzle");
            QTest::keyClicks(choice, "Skewb");
            QCOMPARE(studio.entry().shape().name, "skewb");
            QTest::keyClick(studio.find<PaintNet>(), studio.entry().rules().swatches()[3].typed());
            sheet = studio.entry().sheet();
            QVERIFY(!sheet.isBlank());
        }
        const KeptDraft kept(nullptr);
        QVERIFY(kept.sheet() == sheet);
    }
};

QTEST_MAIN(MyPuzzleTest)
#include "my_puzzle_test.moc"
