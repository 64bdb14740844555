#include "core/scan/scan.h"
#include "tests/core/entry/slips.h"
#include "tests/core/scan/staging/staged_photos.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <algorithm>
#include <cstdio>

using namespace cubewright;

/// How well made-up photos are read. The arguments are the cubes of each size and build, and the seed.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const int count = argc > 1 ? std::stoi(argv[1]) : 5;
    Random random(argc > 2 ? std::stoull(argv[2]) : 100);
    const std::array names{"black body", "white body", "round tiles", "stickerless"};
    for (std::size_t run = 0; run < 2 * names.size(); ++run) {
        const std::size_t build = run % names.size();
        const auto care = static_cast<test::Care>(run / names.size());
        int right = 0;
        int noGrid = 0;
        int passedOff = 0;
        std::size_t doubtful = 0;
        qint64 slowest = 0;
        for (int trial = 0; trial < 6 * count; ++trial) {
            const int size = minSize + trial % 6;
            const Painting truth = test::randomPainting(size, random);
            const auto images = test::stagedPhotos(truth, static_cast<test::Build>(build), random, care);
            QElapsedTimer timer;
            timer.start();
            std::array<Grids, 6> grids;
            std::ranges::transform(images, grids.begin(),
                                   [](const QImage& image) { return findGrids(image).value(); });
            if (likeliestSize(grids) != size ||
                std::ranges::any_of(grids, [size](const Grids& found) { return found[size].score == 0; })) {
                ++noGrid;
                continue;
            }
            std::array<FacePhoto, 6> photos;
            for (std::size_t face = 0; face < photos.size(); ++face)
                photos[face] = {images[face], grids[face][size].outline};
            const Reading reading = readCube(size, photos);
            slowest = std::max(slowest, timer.elapsed());
            right += reading.painting == truth ? 1 : 0;
            doubtful += reading.doubtful.size();
            for (int position = 0; position < stickerCount(size); ++position) {
                const bool wrong = reading.painting.colours[position] != truth.colours[position];
                passedOff += wrong && !std::ranges::binary_search(reading.doubtful, position) ? 1 : 0;
            }
        }
        std::printf(
            "%s, %s: %d of %d cubes right, %d without a grid; %zu stickers doubtful, %d wrong but sure; "
            "slowest %lld ms\n",
            care == test::Care::Careful ? "careful" : "careless", names[build], right, 6 * count, noGrid,
            doubtful, passedOff, slowest);
    }
}
