#include "core/scan/plugin/evidence.h"
#include "core/scan/plugin/solid.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace cubewright::scan {
namespace {

/// Of each size, this many faces are tried as the front of a whole cube.
constexpr std::size_t frontsTried = 3;

/// A side of less quality may as well be the table or the hand.
constexpr float leastSideQuality = 0.3F;

class GridFinder {
public:
    explicit GridFinder(const cv::Mat3b& original)
    {
        // Enlarged any more, a small image has edges too soft to find.
        const double scale =
            std::min(static_cast<double>(workingSide) / std::max(original.cols, original.rows), 2.5);
        const cv::Size size(std::max(cvRound(original.cols * scale), 1),
                            std::max(cvRound(original.rows * scale), 1));
        cv::Mat3b photo;
        cv::resize(original, photo, size, 0, 0, scale < 0.7 ? cv::INTER_AREA : cv::INTER_LINEAR);
        m_pyramid.push_back(logarithmic(photo));
        for (int level = 0; level < 3; ++level) {
            cv::Mat3f half;
            cv::pyrDown(m_pyramid.back(), half);
            m_pyramid.push_back(half);
        }
        m_tiles = findTiles(m_pyramid[0]);
    }

    GridsBySize find() const
    {
        const std::vector<Lattice> lattices = latticesThrough(m_tiles);
        std::vector<Candidate> candidates;
        for (const Lattice& lattice : lattices)
            addCandidates(lattice, candidates);
        std::ranges::sort(candidates, std::greater(), &Candidate::score);

        GridsBySize found;
        std::array<std::vector<Lattice>, maxScanSize + 1> tried;
        for (const Candidate& candidate : candidates) {
            const int size = candidate.cells.width;
            const bool isPromising = candidate.score > 0.4 * candidates.front().score;
            std::vector fronts{candidate.lattice->faceOn(candidate.cells)};
            if (tried[size].size() >= (isPromising ? frontsTried : 1) ||
                std::ranges::any_of(tried[size],
                                    [&](const Lattice& other) { return other.isNear(fronts[0], 0.25); }))
                continue;
            tried[size].push_back(fronts[0]);
            for (const cv::Point step :
                 {cv::Point(1, 0), cv::Point(0, 1), cv::Point(-1, 0), cv::Point(0, -1)}) {
                if (const auto next = isPromising ? fronts[0].shifted(m_tiles, step) : std::nullopt)
                    fronts.push_back(*next);
            }
            for (Lattice& front : fronts) {
                if (Grids grids = cubeAt(front, candidate, isPromising); grids.score > found[size].score)
                    found[size] = std::move(grids);
            }
        }
        return found;
    }

private:
    struct Candidate {
        const Lattice* lattice = nullptr;
        cv::Rect cells;
        double score = 0;
        float variety = 1;
    };

    /// The best face of each size on a lattice.
    void addCandidates(const Lattice& lattice, std::vector<Candidate>& candidates) const
    {
        const cv::Rect range = lattice.range();
        const Evidence evidence(m_pyramid, lattice, range);
        const float variety = evidence.variety();
        for (int side = minSize; side <= maxScanSize; ++side) {
            Candidate best;
            for (int y = range.y; y + side <= range.br().y; ++y) {
                for (int x = range.x; x + side <= range.br().x; ++x) {
                    const cv::Rect cells(x, y, side, side);
                    if (const double score = variety * evidence.scoreOf(cells); score > best.score)
                        best = {&lattice, cells, score, variety};
                }
            }
            if (best.lattice != nullptr)
                candidates.push_back(best);
        }
    }

    /// Bends a face to its own tiles, unless it fits the photo better as it is.
    Grids settle(Lattice& face, int size) const
    {
        const cv::Rect cells(0, 0, size, size);
        const auto measure = [&](Lattice& lattice) {
            lattice.survey(m_tiles);
            const Evidence evidence(m_pyramid, lattice, cells);
            const double clean = std::max(1 - 2.0 * lattice.straysAmong(m_tiles) / cells.area(), 0.1) *
                                 (lattice.runsOn(m_tiles) ? 0.4 : 1);
            Grid grid = evidence.gridOn(cells, m_pyramid[0].size());
            grid.quality *= static_cast<float>(clean);
            return Grids{{grid}, clean * evidence.scoreOf(cells)};
        };
        Lattice bent = face;
        bent.snap(m_tiles);
        Grids after = measure(bent);
        Grids before = bent.isNear(face, 0.06) ? after : measure(face);
        if (before.score > 0 && after.score < 0.9 * before.score)
            return before;
        face = bent;
        return after;
    }

    Grids cubeAt(Lattice& front, const Candidate& candidate, bool seeksSides) const
    {
        const int size = candidate.cells.width;
        const Grids alone = settle(front, size);
        // A face that is seen this narrow has another beside it. Alone, it is likelier stickers cut in two by
        // the edge of a reflection.
        const double across = cv::norm(front.toPhoto({size - 1.0, 0}) - front.toPhoto({}));
        const double down = cv::norm(front.toPhoto({0, size - 1.0}) - front.toPhoto({}));
        const double plausible = std::min(across, down) < 0.6 * std::max(across, down) ? 0.8 : 1;
        Grids best{alone.faces, alone.score * candidate.variety * plausible};
        if (!seeksSides || alone.faces[0].quality < leastSideQuality)
            return best;
        for (Solid& solid : Solid::behind(front, size, m_pyramid[0].size())) {
            solid.fit(m_tiles);
            Grids grids = alone;
            for (const Face face : solid.sidesInView())
                addSide(solid.latticeOf(face), face, size, grids);
            // No tiled wall has corners.
            grids.score *=
                grids.faces.size() > 1 ? std::max(candidate.variety, 0.8F) : candidate.variety * plausible;
            if (grids.score > best.score)
                best = std::move(grids);
        }
        return best;
    }

    void addSide(Lattice lattice, Face face, int size, Grids& grids) const
    {
        // A side that is too narrow or too hidden to read still shows where the front ends.
        const auto tiles = static_cast<double>(lattice.tilesOn(m_tiles, {0, 0, size, size}, 0.27).size());
        const double credit = 0.7 * tiles / std::sqrt(size) * lattice.pitchAt({});
        Grids side = settle(lattice, size);
        side.faces[0].face = face;
        const bool isReadable = side.faces[0].quality > leastSideQuality;
        if (isReadable)
            grids.faces.push_back(side.faces[0]);
        grids.score += std::max(isReadable ? side.score : 0, credit);
    }

    std::vector<cv::Mat3f> m_pyramid;
    std::vector<Tile> m_tiles;
};

} // namespace

extern "C" Q_DECL_EXPORT FindGrids findGrids;

void findGrids(const uchar* pixels, int width, int height, qsizetype bytesPerLine, GridsBySize& grids)
{
    // Photos are looked at side by side, and each step is too short to gain from threads of its own.
    [[maybe_unused]] static const bool isSerial = (cv::setNumThreads(0), true);
    grids = GridFinder(cv::Mat(height, width, CV_8UC3, const_cast<uchar*>(pixels), bytesPerLine)).find();
}

} // namespace cubewright::scan
