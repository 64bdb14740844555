#pragma once

#include "core/solve/learned/matrix.h"

namespace cubewright::learned {

/// Moves one layer's weights against their gradient. Hidden layers step along the nearest orthogonal matrix
/// to the gradient's running mean (Muon); the first and last step by Adam's rule.
class Optimiser {
public:
    enum class Rule { Adam, Muon };

    Optimiser(const Matrix& weights, Rule rule, float rate);

    /// `pace` scales the step, from 0 to 1.
    void step(Matrix& weights, const Matrix& gradient, float pace);

private:
    void orthogonalise();

    Rule m_rule;
    float m_rate;
    int m_steps = 0;
    Matrix m_mean;
    Matrix m_squares;
    Matrix m_direction;
    Matrix m_gram;
    Matrix m_factor;
    Matrix m_next;
};

} // namespace cubewright::learned
