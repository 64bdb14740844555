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

Lattice::Lattice(const cv::Matx33d& toPhoto, int size) : m_guess(toPhoto), m_toPhoto(toPhoto), m_size(size) {}

Lattice Lattice::faceOn(const cv::Rect& cells) const
{
    const double half = (cells.width - 1) / 2.0;
    const cv::Point2d middle(cells.x + half, cells.y + half);
    const auto stepAlong = [&](cv::Point2d way) { return toPhoto(middle + way) - toPhoto(middle - way); };
    const cv::Point2d right =
        std::ranges::max({cv::Point2d(1, 0), cv::Point2d(0, 1), cv::Point2d(-1, 0), cv::Point2d(0, -1)}, {},
                         [&](cv::Point2d way) { return stepAlong(way).x + stepAlong({-way.y, way.x}).y; });
    const cv::Point2d down(-right.y, right.x);
    const cv::Point2d first = middle - (right + down) * half;
    return {m_toPhoto * cv::Matx33d(right.x, down.x, first.x, right.y, down.y, first.y, 0, 0, 1),
            cells.width};
}

bool Lattice::isNear(const Lattice& other, double cells) const
{
    const cv::Matx33d toOther = other.m_toPhoto.inv() * m_toPhoto;
    const double last = m_size - 1;
    return std::ranges::all_of(
        std::array<cv::Point2d, 4>{{{0, 0}, {last, 0}, {0, last}, {last, last}}},
        [&](cv::Point2d cell) { return cv::norm(mapped(toOther, cell) - cell) < cells; });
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
    const cv::Matx22d unstretch = seed.stretch.inv();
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
            // A sticker of the next face may lie on a cell, but it is stretched another way.
            const bool isAlike = cv::trace(unstretch * tile.stretch) < 2.4;
            if (cv::norm(exact - cv::Point2d(cell)) < 0.27 && fill > 0.65 && fill < 1.5 && joins && isAlike &&
                std::ranges::find(members, cell, &Member::cell) == members.end())
                members.push_back({&tile, cell});
        }
        if (members.size() <= m_members.size() && ring > 2)
            return;
        m_members = std::move(members);
        fit();
    }
}

std::vector<Lattice::Member> Lattice::tilesOn(const std::vector<Tile>& tiles, const cv::Rect& cells,
                                              double slack) const
{
    const cv::Matx33d toCells = m_toPhoto.inv();
    std::vector<Member> members;
    for (const Tile& tile : tiles) {
        const cv::Point2d exact = mapped(toCells, tile.centre);
        if (!(cv::norm(exact) < 2 * maxScanSize))
            continue;
        const cv::Point cell(cvRound(exact.x), cvRound(exact.y));
        if (!cells.contains(cell) || cv::norm(exact - cv::Point2d(cell)) > slack)
            continue;
        const cv::Point2d right = toPhoto(exact + cv::Point2d(0.5, 0)) - toPhoto(exact - cv::Point2d(0.5, 0));
        const cv::Point2d down = toPhoto(exact + cv::Point2d(0, 0.5)) - toPhoto(exact - cv::Point2d(0, 0.5));
        const cv::Matx22d undo = tile.stretch.inv();
        const double area = std::abs(right.cross(down));
        const double misshape = (right.dot(undo * right) + down.dot(undo * down)) / area;
        const double fill = std::sqrt(tile.area / area);
        if (fill > 0.5 && fill < 1.35 && misshape < 2.35 &&
            std::ranges::find(members, cell, &Member::cell) == members.end())
            members.push_back({&tile, cell});
    }
    return members;
}

void Lattice::snap(const std::vector<Tile>& tiles)
{
    for (const double slack : {0.35, 0.27}) {
        m_members = tilesOn(tiles, {0, 0, m_size, m_size}, slack);
        fit();
    }
}

std::optional<Lattice> Lattice::shifted(const std::vector<Tile>& tiles, cv::Point step) const
{
    const cv::Rect cells(0, 0, m_size, m_size);
    Lattice moved(m_toPhoto * cv::Matx33d(1, 0, step.x, 0, 1, step.y, 0, 0, 1), m_size);
    moved.m_members = moved.tilesOn(tiles, cells & (cells - step), 0.35);
    const auto shared = std::ssize(moved.m_members);
    moved.fit();
    moved.m_members = moved.tilesOn(tiles, cells, 0.45);
    if (2 * (std::ssize(moved.m_members) - shared) < m_size)
        return std::nullopt;
    moved.fit();
    return Lattice(moved.m_toPhoto, m_size);
}

int Lattice::straysAmong(const std::vector<Tile>& tiles) const
{
    const cv::Matx33d toCells = m_toPhoto.inv();
    // The plastic between round stickers makes dark tiles.
    float usual = 0;
    for (const Member& member : m_members)
        usual += member.tile->brightness / static_cast<float>(m_members.size());
    return static_cast<int>(std::ranges::count_if(tiles, [&](const Tile& tile) {
        if (tile.brightness < 0.6F * usual)
            return false;
        const cv::Point2d exact = mapped(toCells, tile.centre);
        if (!cv::Rect2d(-0.3, -0.3, m_size - 0.4, m_size - 0.4).contains(exact))
            return false;
        const double fill = std::sqrt(tile.area) / pitchAt(exact);
        return fill > 0.45 && fill < 1 && cv::norm(exact - cv::Point2d(cv::Point(exact))) > 0.4;
    }));
}

bool Lattice::runsOn(const std::vector<Tile>& tiles) const
{
    const cv::Matx33d toCells = m_toPhoto.inv();
    const double half = (m_size - 1) / 2.0;
    std::array<std::array<int, 2>, 2> beyond{};
    for (const Tile& tile : tiles) {
        const cv::Vec2d exact = mapped(toCells, tile.centre);
        for (int axis = 0; axis < 2; ++axis) {
            const double out = std::abs(exact[axis] - half) - half;
            const double along = exact[1 - axis];
            if (!(out > 0.5 && out < 1.3 && std::abs(along - half) < half + 0.3))
                continue;
            const double fill = std::sqrt(tile.area) / pitchAt(exact);
            if (std::abs(along - std::round(along)) < 0.3 && fill > 0.4 && fill < 1.1)
                ++beyond[axis][exact[axis] > half ? 1 : 0];
        }
    }
    return std::ranges::any_of(beyond, [&](const auto& ends) { return ends[0] * ends[1] >= m_size; });
}

double Lattice::offsetOf(const Member& member) const
{
    return cv::norm(mapped(m_toPhoto.inv(), member.tile->centre) - cv::Point2d(member.cell));
}

void Lattice::survey(const std::vector<Tile>& tiles)
{
    m_members = tilesOn(tiles, {-1, -1, m_size + 2, m_size + 2}, 0.27);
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
    std::set<std::vector<const Tile*>> grown;
    for (auto seed = tiles.begin(); seed != tiles.end(); ++seed) {
        if (seed->isSlender())
            continue;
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
            std::vector<const Tile*> members;
            for (const auto& member : lattice.members())
                members.push_back(member.tile);
            if (!grown.insert(members).second)
                lattices.pop_back();
        }
    }
    std::ranges::sort(lattices, std::greater(), [](const Lattice& lattice) {
        return static_cast<double>(lattice.members().size()) * lattice.pitchAt({});
    });
    lattices.erase(lattices.begin() + std::min<std::ptrdiff_t>(std::ssize(lattices), mostLattices),
                   lattices.end());

    // Where neighbours of one colour have no border between them, a tile may be one sticker or a whole face.
    std::size_t lone = 0;
    for (const Tile& tile : tiles) {
        if (tile.isSlender() || ++lone > loneSeeds)
            continue;
        const cv::Point2d side =
            tile.side * std::sqrt(tile.area / tile.side.dot(tile.stretch.inv() * tile.side));
        lattices.push_back(latticeFrom(tile, side * 1.04));
        lattices.back().grow(tiles, tile);
        for (int size = 2; size <= maxScanSize && lone <= 3; ++size) {
            const cv::Point2d right = side / size;
            const cv::Point2d down = tile.stretch * cv::Point2d(-right.y, right.x);
            lattices.emplace_back(tile.centre - (right + down) * ((size - 1) / 2.0), right, down, size);
        }
    }
    return lattices;
}

} // namespace cubewright::scan
