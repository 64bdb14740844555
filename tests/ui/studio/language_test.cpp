#include "core/messages/language.h"
#include "tests/support/command_line.h"
#include "tests/support/test_data.h"
#include "tests/ui/support/test_window.h"

#include <QAction>
#include <QComboBox>

using namespace cubewright;
using test::TestWindow;

class LanguageTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void theCommandLineFollowsTheSystem_data()
    {
        QTest::addColumn<QByteArray>("locale");
        QTest::addColumn<QString>("message");
        QTest::addRow("Chinese") << QByteArray("zh_CN.UTF-8") << "“Q”不是有效的转动。";
        QTest::addRow("Singapore") << QByteArray("zh_SG.UTF-8") << "“Q”不是有效的转动。";
        QTest::addRow("Korean") << QByteArray("ko_KR.UTF-8") << "“Q”: 회전 기호가 아닙니다.";
        QTest::addRow("untranslated") << QByteArray("fr_FR.UTF-8") << "“Q” is not a move.";
    }

    void theCommandLineFollowsTheSystem()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only on Linux does the environment set the system's language.");
#endif
        QFETCH(QByteArray, locale);
        QFETCH(QString, message);
        chooseLanguage({});
        qputenv("LC_ALL", locale);
        QVERIFY(test::runCli({"apply", "Q"}).errors.contains(message));
    }

    void aLanguageGoesByItsScript()
    {
        QCOMPARE(languageFor({"zh-SG"}), "zh_CN");
        QCOMPARE(languageFor({"zh-Hans-HK"}), "zh_CN");
        QCOMPARE(languageFor({"zh-TW"}), "en");
        QCOMPARE(languageFor({"fr-FR", "ko-KR", "en-US"}), "ko");
        QCOMPARE(languageFor({"en-GB", "ko-KR"}), "en");
    }

    void chineseInputKeepsItsShortcut()
    {
        const QKeySequence playing = Qt::CTRL | Qt::Key_G;
        const QScopeGuard restore([] { QLocale::setDefault(QLocale::system()); });
        QLocale::setDefault(QLocale("zh_SG"));
        chooseLanguage("en");
        TestWindow studio;
        QCOMPARE(studio.action("replay")->shortcuts(), {playing});
        studio.document().turn(test::twistsOf(3, "R U"));
        studio.document().seek(0);
        studio.press(Qt::Key_G, Qt::ControlModifier);
        QTRY_COMPARE(studio.document().playhead(), 2);
    }

    void theChoiceInPreferencesHoldsFromTheNextStart()
    {
        {
            TestWindow studio;
            test::whenDialog([](QDialog& dialog) {
                QTest::keyClick(dialog.findChild<QComboBox*>("language"), Qt::Key_End);
                dialog.reject();
            });
            studio.action("preferences")->trigger();
            QCOMPARE(studio.action("scramble")->iconText(), "Scramble");
            QCOMPARE(chosenLanguage(), "zh_CN");
            installLanguage();
        }
        const TestWindow studio;
        QCOMPARE(studio.action("scramble")->text(), "打乱(&S)");
        QCOMPARE(studio.action("scramble")->iconText(), "打乱");
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
