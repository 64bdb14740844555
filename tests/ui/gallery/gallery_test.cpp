#include "core/puzzle/catalogue.h"
#include "tests/ui/support/test_window.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

using namespace cubewright;
using test::TestWindow;

class GalleryTest : public QObject {
    Q_OBJECT

    static void pick(QDialog& gallery, const QString& title)
    {
        auto* tiles = gallery.findChild<QListWidget*>("gallery");
        QTRY_COMPARE(tiles->findItems(title, Qt::MatchExactly).size(), 1);
        QListWidgetItem* tile = tiles->findItems(title, Qt::MatchExactly).first();
        tiles->scrollToItem(tile);
        QTest::mouseClick(tiles->viewport(), Qt::LeftButton, {}, tiles->visualItemRect(tile).center());
    }

    static void type(QDialog& gallery, const QString& description)
    {
        auto* line = gallery.findChild<QLineEdit*>("description");
        line->selectAll();
        QTest::keyClicks(line, description);
    }

    static QString facts(QDialog& gallery) { return gallery.findChild<QLabel*>("gallery-facts")->text(); }

    /// Uses the gallery, and presses Create without waiting for the preview.
    static QString create(TestWindow& studio, const std::function<void(QDialog&)>& use)
    {
        test::whenDialog([&](QDialog& gallery) {
            use(gallery);
            QTest::mouseClick(gallery.findChild<QPushButton*>("create-puzzle"), Qt::LeftButton);
            if (QTest::currentTestFailed())
                gallery.reject();
        });
        studio.press(Qt::Key_N, Qt::ControlModifier);
        return studio.model().shape().name;
    }

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void everyNamedPuzzleHasATileWithAPicture()
    {
        TestWindow studio;
        for (const QString& name : namedPuzzles()) {
            const auto use = [&](QDialog& gallery) {
                pick(gallery, shapeNamed(name).value()->title);
                QVERIFY(!gallery.findChild<QListWidget*>("gallery")->currentItem()->icon().isNull());
            };
            QCOMPARE(create(studio, use), name);
        }
    }

    void sizesAreChosenWithSpinBoxes()
    {
        TestWindow studio;
        QCOMPARE(create(studio,
                        [](QDialog& gallery) {
                            pick(gallery, "Any Cube");
                            gallery.findChild<QSpinBox*>("cube-size")->setValue(128);
                        }),
                 "128x128x128");
        QCOMPARE(create(studio, [](QDialog& gallery) { pick(gallery, "Any Cuboid"); }), "3x4x5");
    }

    void slidersAndTheDescriptionFollowEachOther()
    {
        TestWindow studio;
        const auto use = [](QDialog& gallery) {
            pick(gallery, "Your Own");
            type(gallery, "c v 0.28");
            QCOMPARE(gallery.findChild<QComboBox*>("solid")->currentText(), "Cube");
            QTRY_COMPARE(facts(gallery), "78 stickers");
            QSlider* slider = gallery.findChildren<QSlider*>().last();
            QCOMPARE(slider->value(), 28);
            QTest::keyClick(slider, Qt::Key_Home);
            QCOMPARE(gallery.findChild<QLineEdit*>("description")->text(), "c v 0");
            QTRY_COMPARE(facts(gallery), "30 stickers");
            QTest::mouseClick(gallery.findChild<QPushButton*>("add-cut"), Qt::LeftButton);
        };
        QCOMPARE(create(studio, use), "c f 0.5 v 0");
        QVERIFY(studio.showsModel());
    }

    void aBadDescriptionIsExplainedAndMakesNothing()
    {
        TestWindow studio;
        studio.press(Qt::Key_R);
        test::whenDialog([](QDialog& gallery) {
            const auto close = qScopeGuard([&] { gallery.reject(); });
            pick(gallery, "Your Own");
            type(gallery, "c q 0.5");
            QTest::keyClick(&gallery, Qt::Key_Return);
            QTRY_VERIFY(facts(gallery).contains("“q” is not a kind of cut"));
            type(gallery, "i f 0.1 f 0.3 v 0.2 e 0.4");
            QTRY_VERIFY(facts(gallery).contains("2,000") || facts(gallery).contains("2000"));
            QVERIFY(gallery.isVisible());
            QVERIFY(!gallery.findChild<QPushButton*>("create-puzzle")->isEnabled());
        });
        studio.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(studio.moves(), "R");
    }
};

QTEST_MAIN(GalleryTest)
#include "gallery_test.moc"
