#pragma once

#include "core/solve/solver.h"

#include <algorithm>

namespace cubewright::search {

/// The nodes that the searches of one solve have visited, and how many they may. For one thread at a time.
class NodeBudget {
public:
    /// Without a limit it only counts.
    explicit NodeBudget(std::optional<NodeCount> limit = {}) : m_limit(limit.value_or(unlimited)) {}

    NodeCount spent() const { return m_spent; }
    NodeCount left() const { return m_limit - std::min(m_limit, m_spent); }
    bool isSpent() const { return m_spent >= m_limit; }
    void spend(NodeCount nodes) { m_spent += nodes; }

    /// With several threads, which nodes came before the limit would depend on their speed.
    int threadsOf(int available) const { return m_limit == unlimited ? available : 1; }

    static constexpr NodeCount unlimited = UINT64_MAX;

private:
    NodeCount m_limit;
    NodeCount m_spent = 0;
};

} // namespace cubewright::search
