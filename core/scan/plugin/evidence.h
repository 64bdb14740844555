#pragma once

#include "core/scan/plugin/lattice.h"

namespace cubewright::scan {

/// How much each cell of a lattice looks like a sticker, and each line between cells like a border.
class Evidence {
public:
    /// `pyramid` holds the logarithmic photo, and then halvings of it.
    Evidence(const std::vector<cv::Mat3f>& pyramid, const Lattice& lattice, const cv::Rect& cells);

    /// How much speaks for a face on these cells, and more so the larger it is in the photo. At most 0 if
    /// more speaks against it.
    double scoreOf(const cv::Rect& face) const;

private:
    struct Cell {
        cv::Vec3f colour;
        /// The mean distance of its middle part from that colour.
        float roughness = 0;
        /// How plain the borders with the next cell to the right and the next one down are, from 0 to 1.
        std::array<float, 2> borders{};
        bool inPhoto = false;
        bool hasTile = false;
    };

    int indexOf(cv::Point cell) const;
    const Cell& cellAt(cv::Point cell) const { return m_cells[indexOf(cell)]; }
    float borderAfter(cv::Point centre, cv::Point direction, float roughness) const;
    float varietyOfTiles() const;

    const Lattice& m_lattice;
    /// One ring more than was asked for, to see the outer borders from both sides.
    cv::Rect m_range;
    cv::Mat3f m_flat;
    std::vector<Cell> m_cells;
    /// The share of tiles whose hue differs from the next one's, which tells a cube from a tiled wall. It is
    /// the same for every face on the lattice, or one of a single colour would gain by taking in some
    /// background.
    float m_variety = 0;
};

} // namespace cubewright::scan
