#pragma once

#include "core/puzzle/shape.h"
#include "ui/jobs/job.h"

#include <deque>

namespace cubewright {

class Solvers;

/// Keeps a scramble at hand, and draws the next ones before they are needed.
class ScrambleSupply : public QObject {
    Q_OBJECT

public:
    explicit ScrambleSupply(const Solvers& solvers, QObject* parent = nullptr);

    /// None is drawn before this.
    void start();

    /// Null for none.
    void setShape(ShapePointer shape);
    const ShapePointer& shape() const { return m_shape; }

    /// Null until one has been drawn.
    const Twists* current() const { return m_scrambles.empty() ? nullptr : &m_scrambles.front(); }
    void advance();
    /// Puts a scramble before the current one.
    void repeat(Twists scramble);

signals:
    /// Another scramble is the current one, or none is.
    void changed();
    void failed(const QString& sentence);

private:
    void refill();

    const Solvers& m_solvers;
    bool m_isStarted = false;
    ShapePointer m_shape;
    std::deque<Twists> m_scrambles;
    Job m_job;
};

} // namespace cubewright
