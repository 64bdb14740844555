#include "core/scan/plugin/lattice.h"

#include "core/scan/grid.h"

#include <algorithm>
#include <set>

namespace cubewright::scan {
namespace {

constexpr std::size_t mostLattices = 40;
constexpr std::size_t loneSeeds = 8;

cv::Point2d mapped(const cv::Matx33d& homography, cv::Point2d point)
{
    const cv::Vec3d result = homography * cv::Vec3d(point.x, point.y, 1);
    return {result[0] / result[2], result[1] / result[2]};
}

/// The lattice in which a tile has a neighbour one step away. The other step is square to it as the tile is
/// seen.
Lattice latticeFrom(const Tile& tile, cv::Point2d step)
{
    return {tile.centre, step, tile.stretch * cv::Point2d(-step.y, step.x)};
}

} // namespace

Lattice::Lattice(cv::Point2d origin, cv::Point2d right, cv::Point2d down, int size)
    : m_guess(right.x, down.x, origin.x, right.y, down.y, origin.y, 0, 0, 1), m_toPhoto(m_guess), m_size(size)
{
}

cv::Rect Lattice::range() const
{
    constexpr int margin = 2;
    cv::Rect bounds(0, 0, m_size, m_size);
    for (const Member& member : m_members)
        bounds |= cv::Rect(member.cell - cv::Point(margin, margin), cv::Size(1, 1) * (2 * margin + 1));
    return bounds;
}

cv::Point2d Lattice::toPhoto(cv::Point2d cell) const
{
    return mapped(m_toPhoto, cell);
}

double Lattice::pitchAt(cv::Point2d cell) const
{
    const double depth = m_toPhoto(2, 0) * cell.x + m_toPhoto(2, 1) * cell.y + m_toPhoto(2, 2);
    return std::sqrt(std::abs(cv::determinant(m_toPhoto) / (depth * depth * depth)));
}

void Lattice::grow(const std::vector<Tile>& tiles, const Tile& seed)
{
    const double seedFill = std::sqrt(seed.area) / pitchAt({});
    m_members = {{&seed, {}}};
    for (int ring = 1; ring <= maxScanSize; ++ring) {
        const cv::Matx33d toCells = m_toPhoto.inv();
        std::vector<Member> members;
        for (const Tile& tile : tiles) {
            const cv::Point2d exact = mapped(toCells, tile.centre);
            if (!(std::max(std::abs(exact.x), std::abs(exact.y)) < std::min(ring + 0.5, maxScanSize - 0.5)))
                continue;
            const cv::Point cell(cvRound(exact.x), cvRound(exact.y));
            const double fill = std::sqrt(tile.area) / pitchAt(exact) / seedFill;
            const bool joins = std::ranges::any_of(
                m_members, [&](const Member& member) { return cv::norm(member.cell - cell) < 2.1; });
            if (cv::norm(exact - cv::Point2d(cell)) < 0.27 && fill > 0.65 && fill < 1.5 && joins &&
                std::ranges::find(members, cell, &Member::cell) == members.end())
                members.push_back({&tile, cell});
        }
        if (members.size() <= m_members.size() && ring > 2)
            return;
        m_members = std::move(members);
        fit();
    }
}

void Lattice::restrictTo(const cv::Rect& cells)
{
    std::erase_if(m_members, [&](const Member& member) { return !cells.contains(member.cell); });
    fit();
}

void Lattice::fit()
{
    // Least squares for the homography that corrects the guess, drawn weakly to no correction at all.
    using Vec8 = cv::Vec<double, 8>;
    const Vec8 stiffness(0.02, 0.02, 0.02, 0.02, 0.02, 0.02, 0.3, 0.3);
    cv::Matx<double, 8, 8> normal = cv::Matx<double, 8, 8>::diag(stiffness);
    Vec8 target = stiffness.mul(Vec8(1, 0, 0, 0, 1, 0, 0, 0));
    const cv::Matx33d toGuess = m_guess.inv();
    for (const Member& member : m_members) {
        const cv::Point2d from = member.cell;
        const cv::Point2d to = mapped(toGuess, member.tile->centre);
        const Vec8 across(from.x, from.y, 1, 0, 0, 0, -from.x * to.x, -from.y * to.x);
        const Vec8 down(0, 0, 0, from.x, from.y, 1, -from.x * to.y, -from.y * to.y);
        normal += across * across.t() + down * down.t();
        target += across * to.x + down * to.y;
    }
    const Vec8 best = normal.solve(target, cv::DECOMP_CHOLESKY);
    m_toPhoto =
        m_guess * cv::Matx33d(best[0], best[1], best[2], best[3], best[4], best[5], best[6], best[7], 1);
}

std::vector<Lattice> latticesThrough(const std::vector<Tile>& tiles)
{
    std::vector<Lattice> lattices;
    std::set<std::pair<const Tile*, const Tile*>> joined;
    for (auto seed = tiles.begin(); seed != tiles.end(); ++seed) {
        for (auto other = seed + 1; other != tiles.end() && 2 * other->area > seed->area; ++other) {
            const cv::Point2d step = other->centre - seed->centre;
            const double spacing = std::sqrt(step.dot(seed->stretch.inv() * step) / seed->area);
            if (spacing < 0.8 || spacing > 1.8 || joined.contains({&*seed, &*other}))
                continue;
            Lattice& lattice = lattices.emplace_back(latticeFrom(*seed, step));
            lattice.grow(tiles, *seed);
            for (const auto& one : lattice.members()) {
                for (const auto& next : lattice.members()) {
                    if (cv::norm(one.cell - next.cell) == 1)
                        joined.emplace(one.tile, next.tile);
                }
            }
        }
    }
    std::ranges::sort(lattices, std::greater(), [](const Lattice& lattice) {
        return static_cast<double>(lattice.members().size()) * lattice.pitchAt({});
    });
    lattices.erase(lattices.begin() + std::min<std::ptrdiff_t>(std::ssize(lattices), mostLattices),
                   lattices.end());

    // Where neighbours of one colour have no border between them, a tile may be one sticker or a whole face.
    for (std::size_t index = 0; index < std::min(tiles.size(), loneSeeds); ++index) {
        const Tile& tile = tiles[index];
        const cv::Point2d side =
            tile.side * std::sqrt(tile.area / tile.side.dot(tile.stretch.inv() * tile.side));
        lattices.push_back(latticeFrom(tile, side * 1.04));
        lattices.back().grow(tiles, tile);
        for (int size = 2; size <= maxScanSize && index < 3; ++size) {
            const cv::Point2d right = side / size;
            const cv::Point2d down = tile.stretch * cv::Point2d(-right.y, right.x);
            lattices.emplace_back(tile.centre - (right + down) * ((size - 1) / 2.0), right, down, size);
        }
    }
    return lattices;
}

} // namespace cubewright::scan
