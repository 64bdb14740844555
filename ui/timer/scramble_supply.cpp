#include "ui/timer/scramble_supply.h"

#include "core/solve/scramble.h"

#include <QRandomGenerator>

namespace cubewright {

ScrambleSupply::ScrambleSupply(const Solvers& solvers, QObject* parent) : QObject(parent), m_solvers(solvers)
{
    connect(&m_job, &Job::failed, this, &ScrambleSupply::failed);
}

void ScrambleSupply::start()
{
    m_isStarted = true;
    refill();
}

void ScrambleSupply::setShape(ShapePointer shape)
{
    if (shape && m_shape && *shape == *m_shape)
        return;
    m_shape = std::move(shape);
    m_job.abandon();
    m_scrambles.clear();
    advance();
}

void ScrambleSupply::advance()
{
    if (!m_scrambles.empty())
        m_scrambles.pop_front();
    refill();
    emit changed();
}

void ScrambleSupply::repeat(Twists scramble)
{
    m_scrambles.push_front(std::move(scramble));
    emit changed();
}

void ScrambleSupply::refill()
{
    constexpr std::size_t kept = 3;
    if (!m_isStarted || !m_shape || m_job.isRunning() || m_scrambles.size() >= kept)
        return;
    m_job.start(
        [&solvers = m_solvers, shape = m_shape](const Progress& progress) {
            Random random(QRandomGenerator::system()->generate64());
            return scramble(solvers, *shape, random, progress);
        },
        [this](Twists drawn) {
            m_scrambles.push_back(std::move(drawn));
            refill();
            if (m_scrambles.size() == 1)
                emit changed();
        });
}

} // namespace cubewright
