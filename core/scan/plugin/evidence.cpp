#include "core/scan/plugin/evidence.h"

#include <algorithm>
#include <utility>

namespace cubewright::scan {
namespace {

/// Pixels to a cell once the perspective is undone.
constexpr int cellPixels = 16;

/// 0 up to `low`, rising to 1 at `high`.
float ramp(float value, float low, float high)
{
    return std::clamp((value - low) / (high - low), 0.0F, 1.0F);
}

float distance(const cv::Vec3f& one, const cv::Vec3f& other)
{
    return (std::abs(one[0] - other[0]) + std::abs(one[1] - other[1]) + std::abs(one[2] - other[2])) / 3;
}

float brightest(const cv::Vec3f& colour)
{
    return std::max({colour[0], colour[1], colour[2]});
}

/// What is left of a logarithmic colour without its brightness.
cv::Vec3f hueOf(const cv::Vec3f& colour)
{
    return colour - cv::Vec3f::all((colour[0] + colour[1] + colour[2]) / 3);
}

} // namespace

Evidence::Evidence(const std::vector<cv::Mat3f>& pyramid, const Lattice& lattice, const cv::Rect& cells)
    : m_lattice(lattice), m_range(cells - cv::Point(1, 1) + cv::Size(2, 2)), m_cells(m_range.area())
{
    const int level = std::clamp(cvFloor(std::log2(std::max(lattice.pitchAt({}), 1.0) / cellPixels)), 0,
                                 static_cast<int>(pyramid.size()) - 1);
    const double shrink = 1.0 / (1 << level);
    const cv::Matx33d toCells(1.0 / cellPixels, 0, m_range.x - 0.5, 0, 1.0 / cellPixels, m_range.y - 0.5, 0,
                              0, 1);
    m_image = pyramid[level];
    m_toImage = cv::Matx33d::diag({shrink, shrink, 1}) * lattice.homography() * toCells;

    const cv::Rect2d photo({}, cv::Size2d(pyramid[0].size()));
    const auto centreOf = [&](int index) {
        return cv::Point(index % m_range.width, index / m_range.width) * cellPixels +
               cv::Point(1, 1) * (cellPixels / 2);
    };
    for (int index = 0; index < m_range.area(); ++index) {
        std::array<cv::Vec3f, 16> samples;
        for (int sample = 0; sample < 16; ++sample)
            samples[sample] = colourAt(centreOf(index) + cv::Point(sample % 4 * 2 - 3, sample / 4 * 2 - 3));
        Cell& cell = m_cells[index];
        for (const cv::Vec3f& sample : samples)
            cell.colour += sample / 16;
        for (const cv::Vec3f& sample : samples)
            cell.roughness += distance(sample, cell.colour) / 16;
        cell.inPhoto = photo.contains(
            lattice.toPhoto(m_range.tl() + cv::Point(index % m_range.width, index / m_range.width)));
    }
    for (const Lattice::Member& member : lattice.members()) {
        if (!m_range.contains(member.cell))
            continue;
        m_cells[indexOf(member.cell)].hasTile = true;
        m_cells[indexOf(member.cell)].offset = static_cast<float>(lattice.offsetOf(member));
    }
    for (int index = 0; index + m_range.width < m_range.area(); ++index) {
        Cell& cell = m_cells[index];
        if (index % m_range.width + 1 < m_range.width)
            cell.borders[0] =
                borderAfter(centreOf(index), {1, 0}, std::min(cell.roughness, m_cells[index + 1].roughness));
        cell.borders[1] = borderAfter(centreOf(index), {0, 1},
                                      std::min(cell.roughness, m_cells[index + m_range.width].roughness));
    }
}

cv::Vec3f Evidence::colourAt(cv::Point point) const
{
    const cv::Vec3f mapped =
        m_toImage * cv::Vec3f(static_cast<float>(point.x), static_cast<float>(point.y), 1);
    const cv::Point2f exact = cv::Point2f(mapped[0], mapped[1]) * (1 / mapped[2]);
    if (!cv::Rect2f(0, 0, static_cast<float>(m_image.cols - 1), static_cast<float>(m_image.rows - 1))
             .contains(exact))
        return {};
    const cv::Point whole(static_cast<int>(exact.x), static_cast<int>(exact.y));
    const cv::Point2f part = exact - cv::Point2f(whole);
    const cv::Vec3f* above = &m_image(whole);
    const cv::Vec3f* below = &m_image(whole.y + 1, whole.x);
    const auto mixed = [&](int channel) {
        const float top = above[0][channel] + part.x * (above[1][channel] - above[0][channel]);
        const float bottom = below[0][channel] + part.x * (below[1][channel] - below[0][channel]);
        return top + part.y * (bottom - top);
    };
    return {mixed(0), mixed(1), mixed(2)};
}

float Evidence::variety() const
{
    // Too few tiles say nothing either way.
    float changes = 0.3F;
    float pairs = 1;
    const Cell* previous = nullptr;
    for (const Cell& cell : m_cells) {
        if (!cell.hasTile)
            continue;
        if (const Cell* other = std::exchange(previous, &cell)) {
            changes += ramp(distance(hueOf(cell.colour), hueOf(other->colour)), 0.04F, 0.12F);
            ++pairs;
        }
    }
    return 0.4F + 0.6F * ramp(changes / pairs, 0.1F, 0.5F);
}

int Evidence::indexOf(cv::Point cell) const
{
    return (cell.y - m_range.y) * m_range.width + cell.x - m_range.x;
}

float Evidence::borderAfter(cv::Point centre, cv::Point direction, float roughness) const
{
    // A border runs all the way along, so the weaker of two crossings counts.
    const cv::Point along(direction.y, direction.x);
    float weakest = std::numeric_limits<float>::max();
    for (const int offset : {-2, 2}) {
        std::array<cv::Vec3f, cellPixels - 7> crossing;
        for (int step = 4; cv::Vec3f& colour : crossing) {
            const cv::Point point = centre + direction * step++ + along * offset;
            colour = (colourAt(point - along) + colourAt(point + along)) * 0.5F;
        }
        float steepest = 0;
        for (std::size_t step = 2; step < crossing.size(); ++step)
            steepest = std::max(steepest, distance(crossing[step - 2], crossing[step]));
        weakest = std::min(weakest, steepest);
    }
    return ramp(weakest / (roughness + 0.01F), 1.5F, 4);
}

std::pair<float, float> Evidence::tallyOf(const cv::Rect& face) const
{
    const int size = face.width;
    float light = 0;
    for (int index = 0; index < face.area(); ++index)
        light = std::max(light, brightest(cellAt(face.tl() + cv::Point(index % size, index / size)).colour));

    float total = 0;
    float vividness = 0;
    for (int index = 0; index < face.area(); ++index) {
        const cv::Point place = face.tl() + cv::Point(index % size, index / size);
        const Cell& cell = cellAt(place);
        if (!cell.inPhoto)
            return {0, 0};
        const float vivid = ramp(
            brightest(cell.colour) - std::min({cell.colour[0], cell.colour[1], cell.colour[2]}), 0.2F, 0.6F);
        vividness += vivid;
        // A sticker is smooth, and either vivid or among the lightest. A logo or a reflection must not cost
        // too much.
        const float coloured = std::max(vivid, 1 - ramp(light - brightest(cell.colour), 0.4F, 0.9F));
        const float smooth = 1 - ramp(cell.roughness, 0.04F, 0.14F) * (cell.hasTile ? 0.42F : 1);
        total += (cell.hasTile ? 2.9F : 2.4F) * smooth * coloured - 1.5F;
        // A lattice that runs over an edge of the cube is a little off everywhere.
        total -= 0.5F * ramp(cell.offset, 0.03F, 0.15F);
        for (const cv::Point step : {cv::Point(1, 0), cv::Point(0, 1), cv::Point(-1, 0), cv::Point(0, -1)}) {
            const Cell& next = cellAt(place + step);
            const float border = (step.x + step.y > 0 ? cell : next).borders[std::abs(step.y)];
            const bool isOuter = !face.contains(place + step);
            total -= (1 - border) * (isOuter ? 1.2F : 0.2F);
            // A tiled floor, a keyboard or a larger cube goes on where a face would end.
            if (isOuter && next.hasTile)
                total -= 1 - 0.5F * ramp(distance(cell.colour, next.colour), 0.05F, 0.15F);
        }
    }
    return {total, vividness / static_cast<float>(face.area())};
}

double Evidence::scoreOf(const cv::Rect& face) const
{
    const int size = face.width;
    const auto [total, vividness] = tallyOf(face);
    const cv::Point2d middle = cv::Point2d(face.tl()) + cv::Point2d(1, 1) * ((size - 1) / 2.0);
    const float cubeLike = 0.7F + 0.3F * ramp(vividness, 0, 0.5F);
    // The root keeps a face from scoring more when each of its stickers is taken for four.
    return total / std::sqrt(size) * m_lattice.pitchAt(middle) * cubeLike;
}

float Evidence::sharpnessOf(const cv::Rect& face, cv::Point direction) const
{
    // Across a crisp border, an eighth of a cell holds all of the change.
    float steepest = 0;
    float whole = 0;
    for (int index = 0; index < face.area(); ++index) {
        const cv::Point place = face.tl() + cv::Point(index % face.width, index / face.width);
        const cv::Point centre = (place - m_range.tl()) * cellPixels + cv::Point(1, 1) * (cellPixels / 2);
        float step = 0;
        float change = 0;
        std::array<cv::Vec3f, cellPixels - 3> crossing;
        for (int along = 2; cv::Vec3f& colour : crossing)
            colour = colourAt(centre + direction * along++);
        for (std::size_t along = 2; along < crossing.size(); ++along) {
            step = std::max(step, distance(crossing[along - 2], crossing[along]));
            change = std::max(change, distance(crossing[0], crossing[along]));
        }
        steepest += step;
        whole += change;
    }
    return std::min(steepest / (whole + 0.01F), 1.0F);
}

Grid Evidence::gridOn(const cv::Rect& face, cv::Size photo) const
{
    constexpr float perfectCell = 1.4F;
    Grid grid;
    const std::array corners{face.tl(), cv::Point(face.br().x, face.y), face.br(),
                             cv::Point(face.x, face.br().y)};
    std::ranges::transform(corners, grid.outline.begin(), [&](cv::Point2d corner) {
        corner = m_lattice.toPhoto(corner - cv::Point2d(0.5, 0.5)) + cv::Point2d(0.5, 0.5);
        return QPointF(corner.x / photo.width, corner.y / photo.height);
    });
    grid.quality = ramp(tallyOf(face).first / static_cast<float>(face.area()), 0, perfectCell);
    grid.sharpness = std::min(sharpnessOf(face, {1, 0}), sharpnessOf(face, {0, 1}));
    for (int index = 0; index < face.area(); ++index)
        grid.rimless[index] = !cellAt(face.tl() + cv::Point(index % face.width, index / face.width)).hasTile;
    return grid;
}

} // namespace cubewright::scan
