#include "ui/course/classroom.h"

#include "core/puzzle/rewriting.h"
#include "core/solve/beginner/colours.h"
#include "ui/files/file_actions.h"
#include "ui/viewport/viewport.h"
#include "ui/workspace/playback.h"
#include "ui/workspace/workspace.h"

#include <QRandomGenerator>
#include <QSettings>

namespace cubewright {

using Verdict = course::Exercise::Verdict;

namespace {

constexpr const char* sizeKey = "course/size";

} // namespace

Classroom::Classroom(Workspace& workspace, FileActions& files, const Panel& panel, QObject* parent)
    : QObject(parent), Activity(workspace), m_workspace(workspace), m_files(files), m_panel(panel),
      m_overlay(workspace.viewport()), m_playback(new Playback(
                                           workspace.viewport(), 5, [this] { return playOne(); }, this)),
      m_random(QRandomGenerator::global()->generate64())
{
    connect(&panel, &Panel::openChanged, this, &Classroom::setOpen);
    connect(&workspace.document(), &Document::changed, this, &Classroom::follow);
    connect(&workspace.viewport(), &Viewport::viewTurned, this, &Classroom::takeHoldFromView);
    connect(&workspace.viewport(), &Viewport::stickerClicked, this, [this](int position) {
        if (m_exercise && m_exercise->wantsPicks()) {
            m_exercise->pick(position);
            takeVerdict();
        }
    });
}

void Classroom::setOpen(bool open)
{
    if (!open) {
        closeLesson();
        return end();
    }
    begin();
    const bool isSmall =
        m_workspace.model().shape().cubeSize() == 2 || QSettings().value(sizeKey).toInt() == 2;
    setSize(isSmall ? 2 : 3);
}

void Classroom::setSize(int size)
{
    QSettings().setValue(sizeKey, size);
    // Someone who needs symbols needs them here too. Any other colours would only make the rules harder to
    // remember.
    const Palette palette = m_workspace.model().design().lookOf(*cubeShape(size)).palette;
    m_lesson.reset();
    m_course = course::Course(size, palette.symbols ? palette : Palette());
    closeLesson();
}

QString Classroom::keyOf(const course::Lesson& lesson) const
{
    return QString("course/%1/%2").arg(m_course.size()).arg(lesson.key);
}

Classroom::Grade Classroom::gradeOf(const course::Lesson& lesson) const
{
    return static_cast<Grade>(std::clamp(QSettings().value(keyOf(lesson)).toInt(), 0, 2));
}

bool Classroom::allows(Edit edit, Source /*source*/) const
{
    return !m_lesson || (edit != Edit::State && edit != Edit::Design);
}

void Classroom::openLesson(int index)
{
    show(m_course.goalOf(m_course.lessons()[index], m_random), [this, index] {
        m_lesson = index;
        m_round = 0;
        showGoalSide();
        emit lessonReplaced();
    });
}

void Classroom::closeLesson()
{
    stop();
    m_lesson.reset();
    emit lessonReplaced();
    refresh();
    emit m_workspace.changed();
}

void Classroom::show(const CubeState& state, const std::function<void()>& then)
{
    const auto open = [this, state, then] {
        if (!m_panel.isOpen() || state.size() != m_course.size())
            return;
        stop();
        Puzzle puzzle{state};
        puzzle.design.setPalette(puzzle.shape(), m_course.palette());
        m_isShowing = true;
        m_workspace.document().open(std::move(puzzle));
        m_isShowing = false;
        m_generation = m_workspace.document().generation();
        then();
        refresh();
        emit m_workspace.changed();
    };
    const Document& document = m_workspace.document();
    m_generation == document.generation() && document.isMerePractice() ? open()
                                                                       : m_files.whenSafeToReplace(open);
}

void Classroom::showGoalSide()
{
    if (const std::optional<QQuaternion> viewpoint = lesson()->goal.picture.viewpoint)
        m_workspace.viewport().showHeld(viewpoint->conjugated() * cubeShape(m_course.size())->homeView);
}

void Classroom::stop()
{
    m_playback->setPlaying(false);
    m_demonstratedCard.reset();
    m_watched.clear();
    m_toPlay.clear();
    m_exercise.reset();
    m_hintCount = 0;
}

void Classroom::demonstrate(int card)
{
    const course::Demonstration shown = m_course.demonstrate(*lesson(), card, m_random);
    show(shown.start, [this, shown, card] {
        m_demonstratedCard = card;
        m_watched = shown.stickers;
        m_toPlay.assign(shown.moves.rbegin(), shown.moves.rend());
        m_toPlay.insert(m_toPlay.end(), shown.setUp.rbegin(), shown.setUp.rend());
        m_hasPaused = false;
        m_playback->setPlaying(true);
    });
}

bool Classroom::playOne()
{
    // The position is to be seen before anything moves.
    if (!std::exchange(m_hasPaused, true))
        return true;
    const Twist twist = m_toPlay.back();
    m_toPlay.pop_back();
    m_workspace.document().turn(twist, Source::Solution);
    return !m_toPlay.empty();
}

void Classroom::practise()
{
    // A function must be copyable, and the exercise is not.
    const auto fresh = std::make_shared<std::unique_ptr<course::Exercise>>(
        m_course.exercise(*lesson(), m_round++, m_random));
    show((*fresh)->state(), [this, fresh] {
        m_exercise = std::move(*fresh);
        m_isUnaided = true;
        m_workspace.viewport().setFocus();
    });
}

std::optional<course::Hint> Classroom::hint() const
{
    if (!m_exercise || m_hintCount == 0 || m_exercise->verdict() == Verdict::Done ||
        !m_exercise->strayTurns().empty())
        return std::nullopt;
    const std::vector<course::Hint> hints = m_exercise->hints();
    return hints[std::min(m_hintCount, hints.size()) - 1];
}

bool Classroom::hasMoreHints() const
{
    return m_exercise && m_exercise->verdict() != Verdict::Done && m_exercise->strayTurns().empty() &&
           m_hintCount < m_exercise->hints().size();
}

void Classroom::giveHint()
{
    ++m_hintCount;
    m_isUnaided = false;
    if (!m_exercise->wantsPicks())
        m_workspace.viewport().resetView();
    refresh();
}

void Classroom::takeBack()
{
    m_workspace.document().turn(undoing(m_workspace.model().shape(), m_exercise->strayTurns()),
                                Source::Solution);
}

std::optional<Twist> Classroom::arrow() const
{
    if (!m_toPlay.empty())
        return m_toPlay.back();
    return hint().and_then([](const course::Hint& given) { return given.move; });
}

void Classroom::follow(const Change& change)
{
    if (m_isShowing || !m_lesson || !change.movesPuzzle())
        return;
    if (change.opened)
        return closeLesson();
    if (change.jumped || (m_demonstratedCard && change.source != Source::Solution))
        stop();
    if (!m_exercise)
        return refresh();
    for (const Twist twist : change.turns)
        m_exercise->turn(twist);
    takeVerdict();
}

void Classroom::takeHoldFromView()
{
    if (!m_exercise || m_exercise->verdict() == Verdict::Done)
        return;
    Viewport& viewport = m_workspace.viewport();
    for (const beginner::Sequence& hold : beginner::Sequence::holds(m_course.size())) {
        const Twists rotations = twistsOf(hold.moves());
        CubeState seen = m_exercise->state();
        seen.apply(hold.moves());
        if (!viewport.showsHold(rotations) || !m_exercise->isMeantHold(seen))
            continue;
        viewport.adoptHold(rotations);
        // The keys follow the view, so it must not stay where they would turn other faces than the rules
        // name.
        if (!viewport.camera().seenAs(m_workspace.model().shape()).isIdentity())
            viewport.resetView();
        return;
    }
}

void Classroom::takeVerdict()
{
    const Verdict verdict = m_exercise->verdict();
    if (verdict == Verdict::Good)
        m_hintCount = 0;
    if (verdict == Verdict::Done) {
        const Grade grade = std::max(gradeOf(*lesson()), m_isUnaided ? Grade::Unaided : Grade::Done);
        QSettings().setValue(keyOf(*lesson()), std::to_underlying(grade));
        showGoalSide();
    }
    refresh();
}

void Classroom::refresh()
{
    StickerMarks marks;
    marks.set(m_watched, Mark::Highlighted);
    if (const std::optional<course::Hint> given = hint())
        marks.set(given->stickers, Mark::Highlighted);
    m_overlay.show(
        {.arrow = arrow(),
         .marks = marks,
         .isPicking = m_exercise && m_exercise->wantsPicks() && m_exercise->verdict() != Verdict::Done});
    emit changed();
}

} // namespace cubewright
