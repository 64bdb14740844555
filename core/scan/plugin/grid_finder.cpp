#include "core/scan/grid.h"
#include "core/scan/plugin/evidence.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace cubewright::scan {
namespace {

/// Enough for a 7×7×7 that fills a third of the photo.
constexpr int workingSide = 640;

struct Candidate {
    const Lattice* lattice = nullptr;
    cv::Rect cells;
    double score = 0;
};

/// Starts from the corner that makes the top side run most nearly to the right.
Outline outlineOf(const Lattice& lattice, const cv::Rect& cells, cv::Size photo)
{
    std::array<cv::Point2d, 4> corners{cells.tl(), cv::Point(cells.br().x, cells.y), cells.br(),
                                       cv::Point(cells.x, cells.br().y)};
    for (cv::Point2d& corner : corners)
        corner = lattice.toPhoto(corner - cv::Point2d(0.5, 0.5)) + cv::Point2d(0.5, 0.5);
    const int first = std::ranges::max({0, 1, 2, 3}, {}, [&](int index) {
        const auto at = [&](int offset) { return corners[(index + offset) % 4]; };
        return (at(1) - at(0) + at(2) - at(3)).x + (at(3) - at(0) + at(2) - at(1)).y;
    });
    Outline outline;
    for (int index = 0; index < 4; ++index) {
        const cv::Point2d corner = corners[(first + index) % 4];
        outline[index] = {corner.x / photo.width, corner.y / photo.height};
    }
    return outline;
}

Grids gridsIn(const cv::Mat3b& original)
{
    const double scale = static_cast<double>(workingSide) / std::max(original.cols, original.rows);
    const cv::Size size(std::max(cvRound(original.cols * scale), 1),
                        std::max(cvRound(original.rows * scale), 1));
    cv::Mat3b photo;
    cv::resize(original, photo, size, 0, 0, scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
    std::vector<cv::Mat3f> pyramid{logarithmic(photo)};
    for (int level = 0; level < 3; ++level) {
        cv::Mat3f half;
        cv::pyrDown(pyramid.back(), half);
        pyramid.push_back(half);
    }

    const std::vector<Tile> tiles = findTiles(pyramid[0]);
    const std::vector<Lattice> lattices = latticesThrough(tiles);
    std::array<Candidate, maxScanSize + 1> best;
    for (const Lattice& lattice : lattices) {
        const cv::Rect range = lattice.range();
        const Evidence evidence(pyramid, lattice, range);
        for (int side = 2; side <= maxScanSize; ++side) {
            for (int y = range.y; y + side <= range.br().y; ++y) {
                for (int x = range.x; x + side <= range.br().x; ++x) {
                    const cv::Rect cells(x, y, side, side);
                    if (const double score = evidence.scoreOf(cells); score > best[side].score)
                        best[side] = {&lattice, cells, score};
                }
            }
        }
    }

    Grids grids;
    for (int side = 2; side <= maxScanSize; ++side) {
        if (best[side].lattice == nullptr)
            continue;
        // Tiles of a neighbouring face or of the background may have bent the lattice.
        Lattice lattice = *best[side].lattice;
        lattice.restrictTo(best[side].cells);
        const bool better =
            Evidence(pyramid, lattice, best[side].cells).scoreOf(best[side].cells) > 0.9 * best[side].score;
        grids[side] = {outlineOf(better ? lattice : *best[side].lattice, best[side].cells, size),
                       best[side].score};
    }
    return grids;
}

} // namespace

extern "C" Q_DECL_EXPORT FindGrids findGrids;

void findGrids(const uchar* pixels, int width, int height, qsizetype bytesPerLine, Grids& grids)
{
    grids = gridsIn(cv::Mat(height, width, CV_8UC3, const_cast<uchar*>(pixels), bytesPerLine));
}

} // namespace cubewright::scan
