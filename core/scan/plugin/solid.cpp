#include "core/scan/plugin/solid.h"

namespace cubewright::scan {

Solid::Solid(int size, double bevel, const cv::Matx34d& camera)
    : m_size(size), m_bevel(bevel), m_camera(camera)
{
}

std::vector<Solid> Solid::behind(const Lattice& front, int size, cv::Size photo)
{
    const double half = (size - 1) / 2.0;
    cv::Matx33d plane = front.homography() * cv::Matx33d(1, 0, half, 0, 1, half, 0, 0, 1);
    plane *= 1 / plane(2, 2);
    const cv::Vec2d middle(plane(0, 2), plane(1, 2));
    const cv::Matx22d steps = plane.get_minor<2, 2>(0, 0) - middle * plane.get_minor<1, 2>(2, 0);

    // A square is shortened along the way that it leans, and the cube's depth runs the same way.
    cv::Vec2d lengths;
    cv::Matx22d ways;
    cv::Matx22d unused;
    cv::SVD::compute(steps, lengths, ways, unused);
    if (lengths[1] > 0.97 * lengths[0])
        return {};
    const double reach = std::sqrt(lengths[0] * lengths[0] - lengths[1] * lengths[1]);
    const double usualFocalLength = std::max(photo.width, photo.height);
    const double shrinking = lengths[1] / usualFocalLength;

    // The outer layers of a large cube are often wider than the others.
    const std::vector<double> bevels = size > 3 ? std::vector{0.02, 0.25} : std::vector{0.02};
    std::vector<Solid> solids;
    for (const double lean : {reach, -reach}) {
        const cv::Vec2d depth = cv::Vec2d(ways(0, 1), ways(1, 1)) * lean + middle * shrinking;
        for (const double bevel : bevels) {
            solids.push_back({size,
                              bevel,
                              {plane(0, 0), plane(0, 1), depth[0], plane(0, 2), plane(1, 0), plane(1, 1),
                               depth[1], plane(1, 2), plane(2, 0), plane(2, 1), shrinking, 1}});
        }
    }
    return solids;
}

cv::Matx43d Solid::placementOf(Face face) const
{
    const auto inSpace = [](Vector vector) { return cv::Vec3d(vector.x, -vector.y, -vector.z); };
    const double radius = m_size / 2.0 + m_bevel;
    const cv::Vec3d right = inSpace(frameOf(face).right);
    const cv::Vec3d down = -inSpace(frameOf(face).up);
    const cv::Vec3d first = cv::Vec3d(0, 0, radius) + inSpace(frameOf(face).normal) * radius -
                            (right + down) * ((m_size - 1) / 2.0);
    return {right[0], down[0], first[0], right[1], down[1], first[1], right[2], down[2], first[2], 0, 0, 1};
}

Lattice Solid::latticeOf(Face face) const
{
    return {m_camera * placementOf(face), m_size};
}

std::vector<Face> Solid::sidesInView() const
{
    constexpr double leastWidth = 0.2;
    const cv::Point2d middle = cv::Point2d(1, 1) * ((m_size - 1) / 2.0);
    std::vector<Face> sides;
    for (const Face face : {Face::U, Face::R, Face::D, Face::L}) {
        const Lattice side = latticeOf(face);
        if (cv::determinant(side.homography()) > 0 &&
            std::pow(side.pitchAt(middle) / latticeOf(Face::F).pitchAt(middle), 2) > leastWidth)
            sides.push_back(face);
    }
    return sides;
}

void Solid::fit(const std::vector<Tile>& tiles)
{
    const cv::Matx34d guess = m_camera;
    const cv::Vec2d middle(guess(0, 3), guess(1, 3));
    const double pitch = latticeOf(Face::F).pitchAt({});
    for (int rows = 1; rows <= m_size + 1; ++rows) {
        // Least squares for the change in the step of depth and in how things shrink along it.
        // The first row alone says more of the bevel than of the depth, so it must not outweigh the guess.
        const double stiffness = m_size * (rows == 1 ? 1.5 : 0.3);
        cv::Matx33d normal = cv::Matx33d::diag({stiffness, stiffness, 10 * pitch * pitch * stiffness});
        cv::Vec3d target;
        for (const Face face : sidesInView()) {
            for (const auto& [tile, cell] : latticeOf(face).tilesOn(tiles, {0, 0, m_size, m_size}, 0.38)) {
                const cv::Vec4d point = placementOf(face) * cv::Vec3d(cell.x, cell.y, 1);
                const cv::Vec3d expected = guess * point;
                const cv::Vec2d seen(tile->centre.x, tile->centre.y);
                for (int axis = 0; axis < 2 && point[2] < rows; ++axis) {
                    const cv::Vec3d row = cv::Vec3d(1 - axis, axis, middle[axis] - seen[axis]) * point[2];
                    normal += row * row.t();
                    target += row * (seen[axis] * expected[2] - expected[axis]);
                }
            }
        }
        const cv::Vec3d change = normal.solve(target, cv::DECOMP_CHOLESKY);
        for (int axis = 0; axis < 2; ++axis)
            m_camera(axis, 2) = guess(axis, 2) + change[axis] + middle[axis] * change[2];
        m_camera(2, 2) = guess(2, 2) + change[2];
    }
}

} // namespace cubewright::scan
