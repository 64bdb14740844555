#pragma once

#include "core/course/exercise.h"
#include "core/diagram/diagram.h"

#include <QCoreApplication>

namespace cubewright::course {

/// A picture with a few words: a rule, or something to know.
struct Card {
    Diagram picture;
    /// From where the picture is drawn, if not from the front.
    QString viewpoint;
    QString title;
    QString words;
    /// In notation. May be empty.
    QString moves;
};

struct Lesson {
    enum class Kind { Pieces, Turns, Stage, WholeSolve };

    Kind kind = Kind::Stage;
    /// The index of a stage in the beginner's method.
    int stage = 0;
    /// Never translated, and the same in every release.
    QString key;
    /// What is to be achieved.
    Card goal;
    /// For a stage, its rules in order.
    std::vector<Card> cards;
};

/// A card brought to life: a position, the pieces to watch, and moves to play.
struct Demonstration {
    CubeState start;
    std::vector<int> stickers;
    Twists setUp;
    Twists moves;
};

/// The lessons that teach a 2×2×2 or a 3×3×3.
class Course {
    Q_DECLARE_TR_FUNCTIONS(Course)

public:
    explicit Course(int size, Palette palette = {});

    int size() const { return m_size; }
    const Palette& palette() const { return m_palette; }
    const std::vector<Lesson>& lessons() const { return m_lessons; }

    /// The cube as it is when a lesson is done.
    CubeState goalOf(const Lesson& lesson, Random& random) const;
    Demonstration demonstrate(const Lesson& lesson, int card, Random& random) const;
    /// Successive rounds of a stage call for each of its rules in turn.
    std::unique_ptr<Exercise> exercise(const Lesson& lesson, int round, Random& random) const;

private:
    Lesson pieces() const;
    Lesson turns() const;
    Lesson stage(int index) const;
    Card solvedCard(const QString& title, const QString& words) const;

    int m_size;
    Palette m_palette;
    std::vector<Lesson> m_lessons;
};

} // namespace cubewright::course
