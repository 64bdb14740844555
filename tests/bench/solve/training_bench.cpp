// Compares the arithmetic that training gets done with the best that the matrix product reaches alone.

#include "core/solve/learned/training.h"

#include <QElapsedTimer>
#include <cstdio>

using namespace cubewright;
using namespace cubewright::learned;

namespace {

double peakGigaflops()
{
    double best = 0;
    for (const int side : {192, 384, 768}) {
        const Matrix factor(side, side);
        Matrix product;
        for (int round = 0; round < 40; ++round) {
            QElapsedTimer timer;
            timer.start();
            multiply(factor, factor, product);
            best = std::max(best, 2.0 * side * side * side / static_cast<double>(timer.nsecsElapsed()));
        }
    }
    return best;
}

} // namespace

int main()
{
    const double peak = peakGigaflops();
    std::printf("Matrix product, one thread: %.1f GFLOP/s\n", peak);
    for (const int size : {2, 3}) {
        Random random(1);
        const Network network(size, random);
        // Only the dense layers' three products count: forward, back, and for the weights.
        double perPosition = 0;
        for (const Matrix& weights : std::span(network.weights).subspan(1))
            perPosition += 3 * 2.0 * weights.rows() * weights.columns();
        for (const int threads : {1, 2}) {
            const std::chrono::seconds time(3);
            Training(network, {.duration = time, .threads = threads, .reportInterval = 2 * time})
                .run({}, [&](const TrainingReport& report) {
                    const double rate =
                        static_cast<double>(report.network->experience) / report.elapsed.count();
                    std::printf("Size %d, %d thread(s): %.0f positions/s, %.1f GFLOP/s, %.0f%% of one "
                                "thread's peak\n",
                                size, threads, rate, rate * perPosition / 1e9,
                                rate * perPosition / 1e7 / peak);
                });
        }
    }
}
