#include "core/solve/learned/optimiser.h"

#include <cmath>

namespace cubewright::learned {
namespace {

constexpr float momentum = 0.9F;
constexpr float weightDecay = 0.02F;

} // namespace

Optimiser::Optimiser(const Matrix& weights, Rule rule, float rate)
    : m_rule(rule), m_rate(rate), m_mean(weights.rows(), weights.columns()), m_squares(m_mean)
{
}

void Optimiser::step(Matrix& weights, const Matrix& gradient, float pace)
{
    const float rate = m_rate * pace;
    blend(m_mean, momentum, gradient, 1 - momentum);
    if (m_rule == Rule::Adam) {
        constexpr float decay = 0.99F;
        blendSquares(m_squares, decay, gradient);
        ++m_steps;
        // Both running means start at 0, which makes them too small at first.
        const auto correction =
            static_cast<float>(std::sqrt(1 - std::pow(decay, m_steps)) / (1 - std::pow(momentum, m_steps)));
        blend(weights, 1 - rate * weightDecay, weights, 0);
        addNormalised(weights, -rate * correction, m_mean, m_squares);
    } else {
        m_direction = gradient;
        blend(m_direction, 1 - momentum, m_mean, momentum);
        orthogonalise();
        blend(weights, 1 - rate * weightDecay, m_direction, -rate);
    }
}

/// Newton–Schulz steps, X ← X (a + b XᵀX + c (XᵀX)²), which take every singular value close to 1.
void Optimiser::orthogonalise()
{
    constexpr float a = 3.4445F;
    constexpr float b = -4.775F;
    constexpr float c = 2.0315F;
    blend(m_direction, 1 / std::sqrt(sumOfSquares(m_direction) + 1e-20F), m_direction, 0);
    for (int round = 0; round < 5; ++round) {
        multiply(m_direction, m_direction, m_gram, {.transposeLeft = true});
        multiply(m_gram, m_gram, m_factor);
        blend(m_factor, c, m_gram, b);
        for (int index = 0; index < m_factor.rows(); ++index)
            m_factor[index][index] += a;
        multiply(m_direction, m_factor, m_next);
        std::swap(m_direction, m_next);
    }
}

} // namespace cubewright::learned
