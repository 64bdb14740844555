#pragma once

#include "core/cube/geometry.h"
#include "core/scan/plugin/lattice.h"

namespace cubewright::scan {

/// The whole cube behind a face that has been found, which says where its other faces must be.
class Solid {
public:
    /// The cubes that a slanted front may belong to. Its outline alone does not tell which way it leans.
    static std::vector<Solid> behind(const Lattice& front, int size, cv::Size photo);

    /// Adjusts the direction of depth to the tiles on the other faces, row by row from the front.
    void fit(const std::vector<Tile>& tiles);

    /// The faces beside the front that the camera sees well enough to read.
    std::vector<Face> sidesInView() const;

    /// A face's cells, numbered as in the net.
    Lattice latticeOf(Face face) const;

private:
    Solid(int size, double bevel, const cv::Matx34d& camera);

    /// From a face's cells to points in space.
    cv::Matx43d placementOf(Face face) const;

    int m_size;
    /// How far beyond the grid of one face the next one lies, in cells.
    double m_bevel;
    /// From points in cells, to the right of the front's middle, below it and behind it, to the photo.
    cv::Matx34d m_camera;
};

} // namespace cubewright::scan
