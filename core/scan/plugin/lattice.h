#pragma once

#include "core/scan/plugin/tiles.h"

#include <optional>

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

    /// A face of `size` by `size` cells from (0, 0), where a homography expects it.
    Lattice(const cv::Matx33d& toPhoto, int size);

    /// The face on some cells, numbered from the corner that makes its top side run most nearly to the right.
    Lattice faceOn(const cv::Rect& cells) const;

    /// Whether each corner of a face is within so many cells of another's.
    bool isNear(const Lattice& other, double cells) const;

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

    /// The tiles that sit on some cells, and fill a cell about as a sticker does.
    std::vector<Member> tilesOn(const std::vector<Tile>& tiles, const cv::Rect& cells, double slack) const;

    /// Bends a face to fit the tiles on it, and no others.
    void snap(const std::vector<Tile>& tiles);

    /// The face one step further on. A lattice can run on over an edge of the cube, so it is fitted only to
    /// the cells that the two share. There is none unless tiles go on that way.
    std::optional<Lattice> shifted(const std::vector<Tile>& tiles, cv::Point step) const;

    /// How many tiles of about a cell's size lie between the cells of a face, as on a diagonal lattice.
    int straysAmong(const std::vector<Tile>& tiles) const;

    /// Whether a face's rows or columns go on at both ends. No cube shows two opposite sides, so it then lies
    /// across an edge.
    bool runsOn(const std::vector<Tile>& tiles) const;

    /// How far from the middle of its cell a member is, in cells.
    double offsetOf(const Member& member) const;

    /// Takes note of the tiles on a face and around it, without bending.
    void survey(const std::vector<Tile>& tiles);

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
