#pragma once

#include "core/scan/grid.h"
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

    /// From 0.4 to 1, by how often a tile's hue differs from the next one's, which tells a cube from a tiled
    /// wall. It is for a whole lattice, or a face of a single colour would gain by taking in some background.
    float variety() const;

    /// The face on these cells, in a photo of some size.
    Grid gridOn(const cv::Rect& face, cv::Size photo) const;

private:
    struct Cell {
        cv::Vec3f colour;
        /// The mean distance of its middle part from that colour.
        float roughness = 0;
        /// How plain the borders with the next cell to the right and the next one down are, from 0 to 1.
        std::array<float, 2> borders{};
        bool inPhoto = false;
        bool hasTile = false;
        /// How far its tile is from its middle, in cells.
        float offset = 0;
    };

    /// At a pixel of the range as it looks with the perspective undone.
    cv::Vec3f colourAt(cv::Point point) const;
    int indexOf(cv::Point cell) const;
    const Cell& cellAt(cv::Point cell) const { return m_cells[indexOf(cell)]; }
    float borderAfter(cv::Point centre, cv::Point direction, float roughness) const;
    /// The sum of what speaks for each cell, and the mean of how vivid they are.
    std::pair<float, float> tallyOf(const cv::Rect& face) const;
    float sharpnessOf(const cv::Rect& face, cv::Point direction) const;

    const Lattice& m_lattice;
    /// One ring more than was asked for, to see the outer borders from both sides.
    cv::Rect m_range;
    cv::Mat3f m_image;
    cv::Matx33f m_toImage;
    std::vector<Cell> m_cells;
};

} // namespace cubewright::scan
