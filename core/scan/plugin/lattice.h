#pragma once

#include "core/scan/plugin/tiles.h"

namespace cubewright::scan {

/// Square cells in perspective, with their centres at whole coordinates.
class Lattice {
public:
    struct Member {
        const Tile* tile = nullptr;
        cv::Point cell;
    };

    /// Cell (0, 0) is at `origin`, and the two steps lead to its neighbours. A face may lie within `size`
    /// cells from there.
    Lattice(cv::Point2d origin, cv::Point2d right, cv::Point2d down, int size = 1);

    /// The cells on which a face may lie.
    cv::Rect range() const;

    cv::Point2d toPhoto(cv::Point2d cell) const;
    const cv::Matx33d& homography() const { return m_toPhoto; }

    /// The side of a cell in pixels.
    double pitchAt(cv::Point2d cell) const;

    const std::vector<Member>& members() const { return m_members; }

    /// Takes in, ring by ring, the tiles that sit on its cells and are as large as `seed`, and bends to fit
    /// them.
    void grow(const std::vector<Tile>& tiles, const Tile& seed);

    /// Fits only the members within some cells.
    void restrictTo(const cv::Rect& cells);

private:
    void fit();

    /// The first guess, which holds whatever the members leave open.
    cv::Matx33d m_guess;
    cv::Matx33d m_toPhoto;
    std::vector<Member> m_members;
    int m_size;
};

/// The lattices that neighbouring tiles suggest, and those that the largest tiles suggest alone.
std::vector<Lattice> latticesThrough(const std::vector<Tile>& tiles);

} // namespace cubewright::scan
