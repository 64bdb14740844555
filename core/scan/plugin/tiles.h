#pragma once

#include <opencv2/core.hpp>
#include <vector>

namespace cubewright::scan {

/// A patch of even colour that is round or square enough to be a sticker.
struct Tile {
    cv::Point2d centre;
    double area = 0;
    /// The covariance of its points, scaled to a determinant of 1: how the shot has stretched it.
    cv::Matx22d stretch;
    /// The direction of one of its sides, as a unit vector.
    cv::Point2d side;
    /// Of its strongest channel, on the logarithmic scale.
    float brightness = 0;

    /// Whether it is so much longer than wide that only a face seen at a slant could have it.
    bool isSlender() const { return cv::trace(stretch) > 2.9; }
};

/// A photo on a logarithmic scale, on which a border stands out as much in dim light as in bright.
cv::Mat3f logarithmic(const cv::Mat3b& photo);

/// The tiles of a logarithmic photo, the largest first. Many will not be stickers, and some stickers are
/// missed.
std::vector<Tile> findTiles(const cv::Mat3f& photo);

} // namespace cubewright::scan
