#include "core/scan/plugin/tiles.h"

#include <algorithm>
#include <numbers>
#include <opencv2/imgproc.hpp>
#include <optional>

namespace cubewright::scan {
namespace {

constexpr double leastArea = 30;
constexpr std::size_t mostTiles = 400;

/// From the seam between two tiles of a stickerless cube to a black border in a noisy photo.
constexpr std::array edgeThresholds{0.08, 0.15, 0.28, 0.5, 0.9};

/// The steepest change of any channel.
cv::Mat1f edgeStrength(const cv::Mat3f& photo)
{
    // A band at a time stays in the cache, and spares the system fresh pages for each step.
    constexpr int bandRows = 32;
    cv::Mat1f strength(photo.size());
    cv::Mat3f smooth;
    cv::Mat3f across;
    cv::Mat3f down;
    for (int top = 0; top < photo.rows; top += bandRows) {
        const cv::Range rows(top, std::min(top + bandRows, photo.rows));
        const cv::Range around(std::max(rows.start - 1, 0), std::min(rows.end + 1, photo.rows));
        cv::GaussianBlur(photo.rowRange(around), smooth, {5, 5}, 0.9);
        cv::Sobel(smooth.rowRange(rows - around.start), across, CV_32F, 1, 0);
        cv::Sobel(smooth.rowRange(rows - around.start), down, CV_32F, 0, 1);
        cv::magnitude(across, down, across);
        cv::transform(across, strength.rowRange(rows), cv::Matx13f(1, 1, 1) * (1.0 / 3));
    }
    return strength;
}

std::optional<Tile> tileWithin(const std::vector<cv::Point>& contour)
{
    const double enclosed = cv::contourArea(contour);
    if (enclosed < leastArea)
        return std::nullopt;
    std::vector<cv::Point> hull;
    cv::convexHull(contour, hull);
    const cv::Moments moments = cv::moments(hull);
    const cv::Matx22d covariance =
        cv::Matx22d(moments.mu20, moments.mu11, moments.mu11, moments.mu02) * (1 / moments.m00);
    const double spread = std::sqrt(cv::determinant(covariance));
    // However it is stretched, area over spread is 4π for a disc, 12 for a square and 10.4 for a triangle.
    const bool compact = moments.m00 / spread > 11.5 && enclosed > 0.8 * moments.m00;
    const bool isStreak = cv::trace(covariance) / spread > 4.6;
    if (!compact || isStreak)
        return std::nullopt;
    const double angle = cv::minAreaRect(hull).angle * std::numbers::pi / 180;
    // The edge that surrounds a patch takes a rim off it.
    const double width = std::sqrt(moments.m00) + 3;
    return Tile{{moments.m10 / moments.m00, moments.m01 / moments.m00},
                width * width,
                covariance * (1 / spread),
                {std::cos(angle), std::sin(angle)}};
}

} // namespace

cv::Mat3f logarithmic(const cv::Mat3b& photo)
{
    // The offset keeps the noise of the darkest parts from being magnified without limit.
    const cv::Scalar mean = cv::mean(photo);
    const double offset = 8 + 0.1 * (mean[0] + mean[1] + mean[2]);
    cv::Mat1f table(1, 256);
    for (int level = 0; level < table.cols; ++level)
        table(level) = static_cast<float>(std::log(1 + level / offset));
    cv::Mat3f result;
    cv::LUT(photo, table, result);
    return result;
}

std::vector<Tile> findTiles(const cv::Mat3f& photo)
{
    const cv::Mat1f strength = edgeStrength(photo);
    std::vector<Tile> found;
    for (const double threshold : edgeThresholds) {
        cv::Mat1b even = strength < threshold;
        cv::morphologyEx(even, even, cv::MORPH_OPEN, cv::Mat());
        std::vector<std::vector<cv::Point>> contours;
        std::vector<cv::Vec4i> hierarchy;
        cv::findContours(even, contours, hierarchy, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
        for (std::size_t index = 0; index < contours.size(); ++index) {
            const bool isHole = hierarchy[index][3] >= 0;
            const bool isBackdrop = cv::boundingRect(contours[index]).size() == photo.size();
            if (auto tile = isHole || isBackdrop ? std::nullopt : tileWithin(contours[index])) {
                const cv::Vec3f& colour = photo(tile->centre);
                tile->brightness = std::max({colour[0], colour[1], colour[2]});
                found.push_back(*tile);
            }
        }
    }

    std::ranges::sort(found, std::greater(), &Tile::area);
    std::vector<Tile> tiles;
    for (const Tile& tile : found) {
        const bool seen = std::ranges::any_of(tiles, [&](const Tile& larger) {
            return larger.area < 2.2 * tile.area &&
                   cv::norm(larger.centre - tile.centre) < 0.25 * std::sqrt(larger.area);
        });
        if (!seen && tiles.size() < mostTiles)
            tiles.push_back(tile);
    }
    return tiles;
}

} // namespace cubewright::scan
