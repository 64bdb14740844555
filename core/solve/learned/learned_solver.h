#pragma once

#include "core/solve/learned/network.h"
#include "core/solve/solver.h"
#include "core/solve/tables/lazy.h"

namespace cubewright {

/// Solves a cube by beam search, guided by a network alone. If the beam finds nothing, it is widened twice
/// before the network is said to have failed.
CubeResult solveWithNetwork(const learned::Network& network, const CubeRequest& request, int threads,
                            const Progress& progress = {});

/// The learned method, for sizes 2 and 3.
class LearnedSolver : public CubeSolver {
public:
    /// An empty file name means the shipped networks.
    LearnedSolver(QString networkFile, int threads)
        : m_networkFile(std::move(networkFile)), m_threads(threads)
    {
    }

    CubeResult solve(const CubeRequest& request, const Progress& progress) const override;

private:
    QString m_networkFile;
    int m_threads;
    /// By size, from 2.
    std::array<Lazy<Result<learned::Network>>, 2> m_networks;
};

} // namespace cubewright
