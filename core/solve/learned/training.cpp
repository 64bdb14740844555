#include "core/solve/learned/training.h"

#include "core/solve/learned/optimiser.h"
#include "core/solve/learned/training_batch.h"
#include "core/solve/parallel.h"

#include <algorithm>

namespace cubewright::learned {
namespace {

using Clock = std::chrono::steady_clock;

/// Longer scrambles look random to a network this small, and teach it nothing more.
int greatestDepth(int size)
{
    return size == 2 ? 12 : 17;
}

/// The share of scrambles of each length that always making the favourite move solves.
std::vector<double> solvedByDepth(const Network& network, Random& random)
{
    constexpr int tries = 40;
    constexpr int spareMoves = 3;
    const std::span turns = network.turns();
    std::vector<double> shares;
    Pass pass;
    for (int depth = 1; depth <= greatestDepth(network.size()); ++depth) {
        std::vector<Cubies> cubes(tries);
        for (Cubies& cube : cubes) {
            Turn turn = noTurn;
            for (int step = 0; step < depth; ++step)
                cube.apply(turn = turns[nextScrambleTurn(turns, turn, random)], network.size());
        }
        for (int step = 0; step < depth + spareMoves && !cubes.empty(); ++step) {
            pass.forward(network, cubes);
            for (int index = 0; index < std::ssize(cubes); ++index) {
                cubes[index].apply(turns[pass.favouriteTurn(index)], network.size());
            }
            std::erase(cubes, Cubies());
        }
        shares.push_back(1 - static_cast<double>(cubes.size()) / tries);
    }
    return shares;
}

/// One thread's share of a step.
struct Learner {
    Learner(const Network& network, quint64 seed) : random(seed)
    {
        for (const Matrix& weights : network.weights)
            gradients.emplace_back(weights.rows(), weights.columns());
    }

    void study(const Network& network, std::span<const Matrix> transposes, int depth)
    {
        batch.scramble(network.size(), depth, random);
        pass.forward(network, batch.positions());
        batch.setTargets(pass);
        losses += batch.judge(pass, outputGradient);
        pass.backward(outputGradient, transposes, gradients);
    }

    Random random;
    TrainingBatch batch;
    Pass pass;
    Matrix outputGradient;
    std::vector<Matrix> gradients;
    Losses losses;
};

} // namespace

class Training::Run {
public:
    Run(Network network, const TrainingPlan& plan)
        : m_network(std::move(network)), m_plan(plan), m_random(plan.seed),
          m_transposes(m_network.weights.size())
    {
        for (int thread = 0; thread < std::min(plan.threads, batchesPerStep()); ++thread)
            m_learners.emplace_back(m_network, m_random());
        const std::span layers(m_network.weights);
        m_optimisers.emplace_back(layers.front(), Optimiser::Rule::Adam, 0.01F);
        for (const Matrix& weights : layers.subspan(1, layers.size() - 2))
            m_optimisers.emplace_back(weights, Optimiser::Rule::Muon, 0.012F);
        m_optimisers.emplace_back(layers.back(), Optimiser::Rule::Adam, 0.001F);
    }

    double fraction() const
    {
        return std::min(1.0, m_plan.steps ? static_cast<double>(m_steps) / static_cast<double>(*m_plan.steps)
                                          : m_elapsed / m_plan.duration);
    }

    void run(const Progress& progress, const std::function<void(const TrainingReport&)>& report)
    {
        auto reported = m_elapsed;
        for (auto before = Clock::now(); fraction() < 1 && !progress.isStopped();) {
            if (m_elapsed - reported >= m_plan.reportInterval) {
                report(takeReport());
                reported = m_elapsed;
            }
            step();
            const auto now = Clock::now();
            m_elapsed += now - std::exchange(before, now);
        }
        report(takeReport());
    }

private:
    int batchesPerStep() const { return m_network.size() == 2 ? 12 : 26; }

    int depth() const
    {
        constexpr qint64 positionsPerDepth = 100'000;
        return static_cast<int>(
            std::min<qint64>(3 + m_network.experience / positionsPerDepth, greatestDepth(m_network.size())));
    }

    void step()
    {
        const auto layers = static_cast<int>(m_transposes.size());
        const auto learners = static_cast<int>(m_learners.size());
        parallelFor(layers - 1, learners,
                    [&](int index) { transpose(m_network.weights[index + 1], m_transposes[index + 1]); });
        parallelFor(learners, learners, [&](int index) {
            for (int batch = index; batch < batchesPerStep(); batch += learners)
                m_learners[index].study(m_network, m_transposes, depth());
        });

        constexpr double warmUpSteps = 20;
        const auto pace =
            static_cast<float>(std::min(static_cast<double>(++m_steps) / warmUpSteps, 1 - fraction()));
        parallelFor(layers, learners, [&](int layer) {
            Matrix& sum = m_learners.front().gradients[layer];
            for (Learner& other : std::span(m_learners).subspan(1))
                blend(sum, 1, other.gradients[layer], 1);
            m_optimisers[layer].step(m_network.weights[layer], sum, pace);
            for (Learner& learner : m_learners)
                blend(learner.gradients[layer], 0, learner.gradients[layer], 0);
        });
        for (Learner& learner : m_learners) {
            m_network.experience += learner.losses.positions;
            m_losses += std::exchange(learner.losses, {});
        }
    }

    TrainingReport takeReport()
    {
        const Losses losses = std::exchange(m_losses, {});
        const auto positions = static_cast<double>(std::max<qint64>(losses.positions, 1));
        return {m_elapsed,
                fraction(),
                m_steps,
                depth(),
                losses.value / positions,
                losses.undo / positions,
                solvedByDepth(m_network, m_random),
                std::make_shared<Network>(m_network)};
    }

    Network m_network;
    TrainingPlan m_plan;
    Random m_random;
    std::vector<Matrix> m_transposes;
    std::vector<Learner> m_learners;
    std::vector<Optimiser> m_optimisers;
    std::chrono::duration<double> m_elapsed{};
    qint64 m_steps = 0;
    Losses m_losses;
};

Training::Training(Network network, const TrainingPlan& plan)
    : m_run(std::make_unique<Run>(std::move(network), plan))
{
}

Training::~Training() = default;

void Training::run(const Progress& progress, const std::function<void(const TrainingReport&)>& report)
{
    m_run->run(progress, report);
}

bool Training::isFinished() const
{
    return m_run->fraction() >= 1;
}

} // namespace cubewright::learned
