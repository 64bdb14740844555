#pragma once

#include "core/course/course.h"
#include "core/document/change.h"
#include "ui/viewport/overlay.h"
#include "ui/workspace/activity.h"

#include <QObject>

namespace cubewright {

class FileActions;
class Panel;
class Playback;

/// The activity of taking the course. It puts a lesson's positions on the document, demonstrates its cards,
/// has its exercise judge the learner's turns, and keeps the progress.
class Classroom : public QObject, private Activity {
    Q_OBJECT

public:
    enum class Grade { New, Done, Unaided };

    Classroom(Workspace& workspace, FileActions& files, const Panel& panel, QObject* parent);

    const course::Course& course() const { return m_course; }
    void setSize(int size);
    Grade gradeOf(const course::Lesson& lesson) const;

    /// Null while the contents are on show.
    const course::Lesson* lesson() const { return m_lesson ? &m_course.lessons()[*m_lesson] : nullptr; }
    std::optional<int> lessonIndex() const { return m_lesson; }
    /// Shows the lesson's goal.
    void openLesson(int index);
    void closeLesson();

    void demonstrate(int card);
    std::optional<int> demonstratedCard() const { return m_demonstratedCard; }

    /// Begins an exercise on a fresh position.
    void practise();
    const course::Exercise* exercise() const { return m_exercise.get(); }
    bool isUnaided() const { return m_isUnaided; }
    std::optional<course::Hint> hint() const;
    bool hasMoreHints() const;
    void giveHint();
    void takeBack();

    /// The move that a demonstration is about to make, or that a hint has given away.
    std::optional<Twist> arrow() const;

signals:
    /// Another lesson, or the same in another course. Comes before changed().
    void lessonReplaced();
    void changed();
    /// Another activity has begun, so the panel is to close.
    void interrupted();

private:
    bool allows(Edit edit, Source source) const override;
    QString refusal() const override { return tr("Leave the lesson first."); }
    void interrupt() override { emit interrupted(); }

    void setOpen(bool open);
    QString keyOf(const course::Lesson& lesson) const;
    /// Puts a position in place of the document's puzzle, once the user has let that go.
    void show(const CubeState& state, const std::function<void()>& then);
    void showGoalSide();
    void stop();
    bool playOne();
    void follow(const Change& change);
    void takeHoldFromView();
    void takeVerdict();
    void refresh();

    Workspace& m_workspace;
    FileActions& m_files;
    const Panel& m_panel;
    Overlay m_overlay;
    Playback* m_playback;
    Random m_random;
    course::Course m_course{3};
    std::optional<int> m_lesson;
    /// The document's generation, while its puzzle is one of the course's.
    std::optional<quint64> m_generation;
    bool m_isShowing = false;

    std::optional<int> m_demonstratedCard;
    std::vector<int> m_watched;
    /// The next one last.
    Twists m_toPlay;
    bool m_hasPaused = false;

    std::unique_ptr<course::Exercise> m_exercise;
    int m_round = 0;
    std::size_t m_hintCount = 0;
    bool m_isUnaided = true;
};

} // namespace cubewright
