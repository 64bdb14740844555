#pragma once

#include "core/cube/random_moves.h"
#include "core/scan/scan.h"

#include <QTransform>
#include <algorithm>
#include <numeric>

namespace cubewright::test {

inline std::vector<Photo> withGrids(std::span<const QImage> images)
{
    std::vector<Photo> photos;
    for (const QImage& image : images)
        photos.push_back({image, findGrids(image).value()});
    return photos;
}

/// Six photos that are said to be in the order U R F D L B, as on the command line.
inline Reading readInOrder(std::vector<Photo> photos, const ScanOptions& options = {})
{
    for (std::size_t index = 0; index < allFaces.size(); ++index)
        photos.at(index).claim = allFaces[index];
    return readCube(photos, options);
}

inline Reading scanned(const std::array<QImage, 6>& images)
{
    return readInOrder(withGrids(images));
}

/// In any order, and each any way up.
inline std::array<QImage, 6> shuffled(std::array<QImage, 6> images, Random& random)
{
    for (std::size_t index = 0; index < images.size(); ++index) {
        std::swap(images[index], images[index + random() % (images.size() - index)]);
        images[index] =
            images[index].transformed(QTransform().rotate(90.0 * static_cast<double>(random() % 4)));
    }
    return images;
}

/// The positions at which a reading differs from the truth, when that is held as most like it.
inline std::vector<int> mistakesOf(const Reading& reading, const Painting& truth)
{
    const int size = reading.painting.size;
    std::vector<int> fewest(reading.painting.colours.size());
    std::iota(fewest.begin(), fewest.end(), 0);
    for (const Orientation& rotation : Orientation::all()) {
        std::vector<int> mistakes;
        for (int position = 0; position < stickerCount(size); ++position) {
            if (size != truth.size ||
                reading.painting.colours[position] !=
                    truth.colours[positionOf(size, rotation(size, placeOf(size, position)))])
                mistakes.push_back(position);
        }
        if (mistakes.size() < fewest.size())
            fewest = mistakes;
    }
    return fewest;
}

inline bool isRight(const Reading& reading, const Painting& truth)
{
    return reading.flaw == Reading::Flaw::None && mistakesOf(reading, truth).empty();
}

/// Whether a reading without a flaw has a wrong sticker that is not marked as doubtful.
inline bool isPassedOff(const Reading& reading, const Painting& truth)
{
    return reading.flaw == Reading::Flaw::None &&
           !std::ranges::includes(reading.doubtful, mistakesOf(reading, truth));
}

/// The text with its letters renamed in the order in which they first appear.
inline std::string pattern(std::string text)
{
    std::string seen;
    for (char& letter : text) {
        seen += seen.find(letter) == seen.npos ? std::string(1, letter) : "";
        letter = static_cast<char>('0' + seen.find(letter));
    }
    return text;
}

} // namespace cubewright::test
