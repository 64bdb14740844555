#include "core/course/course.h"

#include "core/course/first_exercises.h"
#include "core/course/positions.h"
#include "core/course/rule_exercise.h"
#include "core/picture/colour_words.h"
#include "core/puzzle/cube_types.h"
#include "core/solve/beginner/walkthrough.h"
#include "core/solve/solver_messages.h"

#include <ranges>

namespace cubewright::course {

using namespace beginner;

namespace {

/// The places of each kind of piece, in the order of the first lesson's cards.
constexpr std::array<std::string_view, 3> pieceKinds{"U R F D L B", "UF UR UB UL DF DR DB DL FR FL BR BL",
                                                     "UFR UFL UBL UBR DFR DFL DBL DBR"};

QQuaternion viewpointFrom(Side side, const PuzzleShape& shape)
{
    const auto about = [](float x, float y, float degrees) {
        return QQuaternion::fromAxisAndAngle(x, y, 0, degrees);
    };
    return side == Side::Below  ? about(1, 0, -28) * about(0, 1, -32)
           : side == Side::Back ? shape.homeView * about(0, 1, -90)
                                : shape.homeView;
}

/// The centres and some sights, each painted over the last, on a grey cube.
Card pictureOf(int size, const Palette& palette, const std::vector<Sight>& sights, Side side)
{
    const Colours solved = coloursOf(heldForSolving(size));
    std::vector<std::optional<int>> colours(stickerCount(size));
    for (const int position : positionsAt(size, pieceKinds[0]))
        colours[position] = solved[position];
    for (const Sight& sight : sights)
        sight.paint(colours, solved);

    Card card{.picture = {.state = CubeState(size),
                          .palette = palette,
                          .view = side == Side::Top ? DiagramView::Top : DiagramView::Solid,
                          .hasArrows = false,
                          .viewpoint = viewpointFrom(side, *cubeShape(size))},
              .viewpoint = std::array{QString(), Course::tr("From above"), Course::tr("From below"),
                                      Course::tr("From behind")}[std::to_underlying(side)]};
    for (const std::optional<int> colour : colours)
        card.picture.palette.painted.push_back(colour ? palette[*colour] : ignoredColour);
    return card;
}

} // namespace

Course::Course(int size, Palette palette)
    : m_size(size), m_palette(std::move(palette)), m_lessons{pieces(), turns()}
{
    for (int index = 0; index < LayerMethod::of(size).stageCount(); ++index)
        m_lessons.push_back(stage(index));
    m_lessons.push_back(
        {.kind = Lesson::Kind::WholeSolve,
         .key = "whole",
         .goal = solvedCard(tr("All by yourself"), tr("Solve a whole cube, from the first stage to the last. "
                                                      "Do it without a hint, and you have learnt it!"))});
}

Card Course::solvedCard(const QString& title, const QString& words) const
{
    return {.picture = {heldForSolving(m_size), m_palette}, .title = title, .words = words};
}

Lesson Course::pieces() const
{
    Lesson lesson{
        .kind = Lesson::Kind::Pieces,
        .key = "pieces",
        .goal = solvedCard(
            tr("The pieces"),
            tr("A cube is made of pieces, not of stickers. The colours of a piece always travel together."))};
    const QString first = colourInWords(m_palette[Face::U]);
    const QString last = colourInWords(m_palette[Face::D]);
    const std::array<std::pair<QString, QString>, 3> kinds{
        {{tr("Centres"), tr("A centre has one colour. Centres never change places, so each says which colour "
                            "its face will be. Opposite %1 is %2.")
                             .arg(first, last)},
         {tr("Edges"), tr("An edge has two colours. It belongs between the two centres that have them.")},
         {tr("Corners"),
          m_size == 3 ? tr("A corner has three colours. It belongs between the three centres that have them.")
                      : tr("This cube has only corners, each with three colours. No corner has both %1 and "
                           "%2, because they are opposite.")
                            .arg(first, last)}}};
    for (std::size_t kind = m_size == 2 ? 2 : 0; kind < kinds.size(); ++kind) {
        Card& card = lesson.cards.emplace_back(solvedCard(kinds[kind].first, kinds[kind].second));
        card.picture.ignored.assign(stickerCount(m_size), true);
        for (const int position : positionsAt(m_size, m_size == 2 ? "UFR" : pieceKinds[kind]))
            card.picture.ignored[card.picture.state.stickerAt(position)] = false;
    }
    return lesson;
}

Lesson Course::turns() const
{
    Lesson lesson{.kind = Lesson::Kind::Turns,
                  .key = "turns",
                  .goal = solvedCard(tr("Turns and their letters"),
                                     tr("A letter turns one face a quarter, clockwise as if you were looking "
                                        "straight at that face."))};
    const std::array<std::pair<QString, QString>, taughtMoves.size()> texts{
        {{tr("Right"), tr("The right side goes up.")},
         {tr("Left"), tr("The left side goes down.")},
         {tr("Up"), tr("The top goes to the left.")},
         {tr("Down"), tr("The bottom goes to the right.")},
         {tr("Front"), tr("The front turns like a clock’s hands.")},
         {tr("The other way"), tr("A dash after a letter turns it back.")},
         {tr("Twice"), tr("A 2 after a letter is a half turn.")},
         {tr("The whole cube"), tr("All of it turns to the left. Here, drag the background.")}}};
    for (const auto& [notation, text] : std::views::zip(taughtMoves, texts)) {
        Card& card = lesson.cards.emplace_back(solvedCard(text.first, text.second));
        card.moves = QString::fromUtf16(notation);
        card.picture.turn = cubeShape(m_size)->parse(notation)->front();
    }
    lesson.goal.picture.turn = lesson.cards.front().picture.turn;
    return lesson;
}

Lesson Course::stage(int index) const
{
    const LayerMethod& method = LayerMethod::of(m_size);
    const StageRules& rules = method.stage(index);
    const auto text = [this](Words words) {
        return words.in(colourInWords(m_palette[Face::U]), colourInWords(m_palette[Face::D]));
    };
    std::vector<Sight> done;
    for (int earlier = 0; earlier < index; ++earlier) {
        // Twisted corners that do not matter would only hide the one that does.
        if (method.stage(earlier).isKept && method.stage(earlier).stage != Stage::PlaceTopCorners)
            done.emplace_back(m_size, method.stage(earlier).goal);
    }
    const auto picture = [&](const char* sight, Side side) {
        std::vector<Sight> sights = done;
        sights.emplace_back(m_size, sight);
        return pictureOf(m_size, m_palette, sights, side);
    };

    Lesson lesson{
        .stage = index, .key = QString("stage-%1").arg(index + 1), .goal = picture(rules.goal, rules.side)};
    lesson.goal.title = stageName(rules.stage);
    lesson.goal.words = text(rules.aim);
    for (const Rule& rule : rules.rules) {
        Card& card = lesson.cards.emplace_back(picture(rule.sight, rule.side));
        card.title = text(rule.name);
        card.words = paragraphOf({text(rule.see), text(rule.hold)});
        card.moves = QString::fromUtf16(rule.moves);
    }
    return lesson;
}

CubeState Course::goalOf(const Lesson& lesson, Random& random) const
{
    return lesson.kind == Lesson::Kind::Stage ? positionAfter(m_size, lesson.stage, random)
                                              : heldForSolving(m_size);
}

Demonstration Course::demonstrate(const Lesson& lesson, int card, Random& random) const
{
    const Diagram& picture = lesson.cards[card].picture;
    Demonstration shown{heldForSolving(m_size)};
    if (lesson.kind == Lesson::Kind::Stage) {
        const Case found = caseFor(m_size, lesson.stage, card, random);
        shown = {found.position, subjectOf(found.choice, found.position),
                 twistsOf(found.choice.setUp->moves()), twistsOf(found.choice.algorithm->moves())};
    } else if (picture.turn) {
        shown.moves = {*picture.turn};
    } else {
        for (int sticker = 0; sticker < stickerCount(m_size); ++sticker) {
            if (!picture.ignored[sticker])
                shown.stickers.push_back(sticker);
        }
        shown.moves = cubeShape(m_size)->parse(u"R U U' R'").value();
    }
    return shown;
}

std::unique_ptr<Exercise> Course::exercise(const Lesson& lesson, int round, Random& random) const
{
    switch (lesson.kind) {
    case Lesson::Kind::Pieces: return pieceQuiz(m_size, m_palette, random);
    case Lesson::Kind::Turns: return turnDrill(m_size, random);
    case Lesson::Kind::WholeSolve:
        return std::make_unique<RuleExercise>(randomPosition(m_size, random), std::nullopt);
    case Lesson::Kind::Stage: break;
    }
    // A position that needs only lining up is no practice.
    const std::vector<Rule>& rules = LayerMethod::of(m_size).stage(lesson.stage).rules;
    std::vector<int> worthPractising;
    for (int index = 0; index < std::ssize(rules); ++index) {
        if (rules[index].rank != Rank::First)
            worthPractising.push_back(index);
    }
    const int rule = worthPractising[round % worthPractising.size()];
    return std::make_unique<RuleExercise>(caseFor(m_size, lesson.stage, rule, random).startOfStage,
                                          lesson.stage);
}

} // namespace cubewright::course
