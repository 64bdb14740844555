#include "core/scan/film_scan.h"
#include "core/scan/reading_messages.h"
#include "tests/core/entry/slips.h"
#include "tests/core/scan/scanned.h"
#include "tests/core/scan/staging/staged_photos.h"

#include <QTest>

using namespace cubewright;
using Hitch = FilmScan::Glance::Hitch;

class FilmTest : public QObject {
    Q_OBJECT

private slots:
    void isCertainOnlyOnceTheLastFaceHasBeenShown()
    {
        Random random(1);
        const Painting truth = test::randomPainting(4, random);
        FilmScan film;
        int frames = 0;
        int firstCertain = 0;
        test::stageFilm(truth, test::Build::BlackBody, random, test::wholeTour, [&](const QImage& frame) {
            QVERIFY(film.add(frame));
            if (++frames % 8 == 0 && firstCertain == 0 && film.read().isCertain())
                firstCertain = frames;
        });
        QVERIFY(firstCertain > frames * 6 / 7);
        QVERIFY(test::isRight(film.read(), truth));
    }

    void saysWhichCentresItStillNeeds()
    {
        Random random(2);
        const Painting truth = test::randomPainting(3, random);
        FilmScan film;
        test::stageFilm(truth, test::Build::Stickerless, random, std::array{Face::F, Face::R, Face::U},
                        [&](const QImage& frame) { QVERIFY(film.add(frame)); });
        const Reading reading = film.read();
        QCOMPARE(reading.flaw, Reading::Flaw::FacesMissing);
        QCOMPARE(nextToShow(reading), "Centres still to show: " +
                                          QLocale().createSeparatedList({"yellow", "orange", "blue"}) + '.');
        QCOMPARE(reading.painting.text().substr(0, 27), truth.text().substr(0, 27));
    }

    void passesOverABlurredFrame()
    {
        Random random(3);
        const QImage sharp =
            test::stagedPhotos(test::randomPainting(3, random), test::Build::BlackBody, random)[0];
        FilmScan film;
        const QImage blurred = sharp.scaled(20, 600, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                   .scaled(sharp.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QVERIFY(film.add(blurred).value().used.empty());
        QCOMPARE(film.usedFrames(), 0);
        QCOMPARE(film.add(sharp).value().hitch, Hitch::None);
    }
};

QTEST_GUILESS_MAIN(FilmTest)
#include "film_test.moc"
