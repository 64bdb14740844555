#include "core/cube/random_moves.h"
#include "core/solve/beginner/beginner_solver.h"

#include <QElapsedTimer>
#include <algorithm>
#include <cstdio>
#include <numeric>

using namespace cubewright;

/// The tutor's length and time on random states of each size. The argument is the seed.
int main(int argc, char** argv)
{
    Random random(argc > 1 ? std::stoull(argv[1]) : 100);
    const BeginnerSolver solver;
    for (const int size : {2, 3, 4, 5}) {
        const int count = size <= 3 ? 10'000 : 1000;
        std::vector<double> times;
        std::vector<int> lengths;
        int solved = 0;
        for (int trial = 0; trial < count; ++trial) {
            CubeState state(size);
            for (int round = 0; round < 4; ++round)
                state.apply(randomMoves(size, random));
            QElapsedTimer timer;
            timer.start();
            const Moves moves = solver.solve({state}, {}).value().moves;
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            lengths.push_back(moveCount(size, moves));
            state.apply(moves);
            solved += isSolved(state) ? 1 : 0;
        }
        std::printf(
            "size %d: %d of %d solved; moves mean %.1f, most %d; ms mean %.3f, most %.3f, %td over 1\n", size,
            solved, count, std::reduce(lengths.begin(), lengths.end(), 0.0) / count,
            std::ranges::max(lengths), std::reduce(times.begin(), times.end()) / count,
            std::ranges::max(times), std::ranges::count_if(times, [](double time) { return time > 1; }));
    }
}
