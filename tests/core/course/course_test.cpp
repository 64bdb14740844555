#include "core/course/positions.h"
#include "core/course/printed_guide.h"
#include "core/course/rule_exercise.h"
#include "core/picture/headless.h"
#include "core/solve/beginner/beginner_solver.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QGuiApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <ranges>
#include <set>

using namespace cubewright;
using namespace cubewright::course;
using beginner::LayerMethod;
using Verdict = Exercise::Verdict;

namespace {

/// What someone who holds the cube knows of it.
beginner::Colours look(const CubeState& cube)
{
    beginner::Colours colours{};
    std::ranges::transform(cube.facelets(), colours.begin(),
                           [](char letter) { return faceLetters.find(letter); });
    return colours;
}

void turn(Exercise& exercise, const char* moves)
{
    for (const Twist twist : test::twistsOf(exercise.state().size(), moves))
        exercise.turn(twist);
}

/// The position that some moves take to the solved cube, with yellow on top.
CubeState caseSolvedBy(const QString& moves)
{
    CubeState cube = heldForSolving(3);
    cube.apply(inverted(test::movesOf(3, moves)));
    return cube;
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareHeadless(); }

private slots:
    /// The pupil plans nothing: of all that the rules allow, it does any one, with the moves that the card
    /// prints.
    void aPupilWhoOnlyLooksAtStickersSolvesEveryCube()
    {
        Random random(1);
        for (const int size : {2, 3}) {
            const Course course(size);
            const LayerMethod& method = LayerMethod::of(size);
            std::map<const beginner::Rule*, Moves> printed;
            for (const Lesson& lesson : course.lessons()) {
                for (std::size_t card = 0; lesson.kind == Lesson::Kind::Stage && card < lesson.cards.size();
                     ++card)
                    printed[&method.stage(lesson.stage).rules[card]] =
                        test::movesOf(size, lesson.cards[card].moves);
            }
            std::set<const beginner::Rule*> used;
            for (int trial = 0; trial < 10'000; ++trial) {
                CubeState cube = randomPosition(size, random);
                for (int stage = 0; stage < method.stageCount(); ++stage) {
                    int count = 0;
                    for (auto seen = look(cube); !method.goalOf(stage).isIn(seen); seen = look(cube)) {
                        const std::vector<beginner::Choice> choices = method.choices(stage, seen);
                        QVERIFY2(!choices.empty() && ++count <= 12, cube.facelets().c_str());
                        const beginner::Choice& choice = choices[random() % choices.size()];
                        cube.apply(choice.setUp->moves());
                        cube.apply(printed.at(choice.rule));
                        used.insert(choice.rule);
                    }
                }
                QVERIFY(isSolved(cube));
            }
            QCOMPARE(used.size(), printed.size());
        }
    }

    void theGuideIsOnePageWithEveryRule()
    {
        SKIP_WITHOUT("pdftotext");
        const QTemporaryDir folder;
        for (const auto& [size, paper] : {std::pair(2, QPageSize::A4), {3, QPageSize::Letter}}) {
            const Course course(size);
            const Printout guide = printedGuide(course, QPageSize(paper));
            QCOMPARE(guide.pageCount(), 1);
            QProcess reader;
            reader.start("pdftotext",
                         {"-raw", test::writeBytes(folder.filePath("guide.pdf"), guide.pdf()), "-"});
            QVERIFY(reader.waitForFinished());
            const auto letters = [](const QString& text) {
                return text.normalized(QString::NormalizationForm_KC).remove(QRegularExpression(R"(\s)"));
            };
            const QString text = letters(QString::fromUtf8(reader.readAllStandardOutput()));
            for (const Lesson& lesson : course.lessons()) {
                for (const course::Card& card : lesson.cards) {
                    QVERIFY2(text.contains(letters(card.moves)), qPrintable(card.moves));
                    QVERIFY2(lesson.kind != Lesson::Kind::Stage || text.contains(letters(card.words)),
                             qPrintable(card.words));
                }
            }
        }
    }

    void aRulesPictureIsWhatItsDemonstrationShows()
    {
        Random random(2);
        for (const int size : {2, 3}) {
            const Course course(size);
            for (const Lesson& lesson : course.lessons()) {
                for (int card = 0; lesson.kind == Lesson::Kind::Stage && card < std::ssize(lesson.cards);
                     ++card) {
                    const Demonstration shown = course.demonstrate(lesson, card, random);
                    QCOMPARE(cubeShape(size)->format(shown.moves), lesson.cards[card].moves);
                    CubeState cube = shown.start;
                    cube.apply(movesOf(shown.setUp));
                    // A piece that may be twisted any way is drawn one of those ways.
                    const beginner::Rule& rule = LayerMethod::of(size).stage(lesson.stage).rules[card];
                    if (QByteArray(rule.sight).contains('~'))
                        continue;
                    const std::vector<QRgb>& painted = lesson.cards[card].picture.palette.painted;
                    for (const int position : beginner::positionsAt(size, rule.subject)) {
                        for (const Face face : {Face::U, Face::D})
                            QVERIFY2(painted[position] != Palette()[face] || cube.colourAt(position) == face,
                                     qPrintable(lesson.cards[card].words));
                    }
                }
            }
        }
    }

    void teachMeUsesOnlyTheCoursesStagesAndAlgorithms()
    {
        Random random(3);
        for (const int size : {2, 3}) {
            std::set<std::tuple<Stage, QString, QString>> taught;
            const Course course(size);
            for (const Lesson& lesson : course.lessons()) {
                for (const course::Card& card : lesson.cards)
                    taught.emplace(LayerMethod::of(size).stage(lesson.stage).stage, card.title, card.moves);
            }
            for (int trial = 0; trial < 100; ++trial) {
                const CubeSolution solution =
                    BeginnerSolver().solve({randomPosition(size, random)}, {}).value();
                std::span<const Move> moves(solution.moves);
                for (const Step& step : solution.steps) {
                    const QString notation = cubeShape(size)->format(twistsOf(moves.first(step.length)));
                    QVERIFY2(step.algorithmName.isEmpty()
                                 ? step.length <= 2
                                 : taught.contains({step.stage, step.algorithmName, notation}),
                             qPrintable(notation));
                    moves = moves.subspan(step.length);
                }
            }
        }
    }

    void hintsAloneFinishEveryExercise()
    {
        Random random(4);
        for (const int size : {2, 3}) {
            const Course course(size);
            for (const Lesson& lesson : course.lessons()) {
                for (int round = 0; round < test::rounds(12); ++round) {
                    const std::unique_ptr<Exercise> exercise = course.exercise(lesson, round, random);
                    int count = 0;
                    for (; exercise->verdict() != Verdict::Done; ++count) {
                        QVERIFY2(count < 300 && exercise->verdict() != Verdict::Astray,
                                 qPrintable(lesson.key + u' ' + exercise->state().facelets().c_str()));
                        const Hint most = exercise->hints().back();
                        if (most.move) {
                            exercise->turn(*most.move);
                        } else {
                            const std::vector<Sticker> stickers = exercise->state().stickers();
                            exercise->pick(static_cast<int>(
                                std::ranges::find(stickers, most.stickers.at(0), &Sticker::home) -
                                stickers.begin()));
                        }
                    }
                    QVERIFY(count > 0);
                    QVERIFY(lesson.kind != Lesson::Kind::WholeSolve || isSolved(exercise->state()));
                }
            }
        }
    }

    void anyTurnsLeaveAHintOrAWayBack()
    {
        Random random(5);
        for (const int size : {2, 3}) {
            const Course course(size);
            for (const Lesson& lesson : course.lessons() | std::views::drop(1)) {
                const std::unique_ptr<Exercise> exercise = course.exercise(lesson, 0, random);
                for (int count = 0; count < test::rounds(150) && exercise->verdict() != Verdict::Done;
                     ++count) {
                    const Face face = allFaces[random() % 6];
                    exercise->turn(
                        random() % 2 == 0
                            ? exercise->hints().back().move.value()
                            : twistOf(Move::block(face, 1, 1 + static_cast<int>(random() % size), 1)));
                    for (const Twist twist : Twists(exercise->strayTurns()) | std::views::reverse)
                        exercise->turn(twist.inverse());
                    QVERIFY2(exercise->verdict() != Verdict::Astray, qPrintable(lesson.key));
                }
            }
        }
    }

    void hintsComeByDegrees()
    {
        constexpr int middleEdges = 3;
        const RuleExercise practice(caseSolvedBy("U' L' U L U F U' F'"), middleEdges);
        const std::vector<Hint> hints = practice.hints();
        QCOMPARE(hints.size(), 3U);
        QVERIFY(hints[0].stickers.size() == 2 && !hints[0].card && !hints[0].move);
        QVERIFY(hints[1].card == 1 && !hints[1].move);
        QCOMPARE(cubeShape(3)->nameOf(hints[2].move.value()), "U'");
    }

    void aRuleCountsFromAnySideAndASlipIsNoticed()
    {
        constexpr int topEdges = 5;
        RuleExercise practice(caseSolvedBy("R U R' U R U2 R' U"), topEdges);
        // The same algorithm as it looks after y, with its half turn made the other way round.
        turn(practice, "y F U F' U F U' U'");
        QCOMPARE(practice.verdict(), Verdict::None);
        turn(practice, "D");
        QCOMPARE(practice.verdict(), Verdict::Astray);
        QCOMPARE(cubeShape(3)->format(practice.strayTurns()), "D");
        turn(practice, "D' F' U");
        QCOMPARE(practice.verdict(), Verdict::Done);
    }
};

QTEST_MAIN(CourseTest)
#include "course_test.moc"
