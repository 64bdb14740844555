#include "core/scan/scan.h"

#include "core/messages/state_messages.h"
#include "core/picture/image_import.h"
#include "core/picture/image_memory.h"
#include "core/scan/arrangement.h"
#include "core/scan/face_choice.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLibrary>
#include <QRegularExpression>
#include <QtConcurrentMap>
#include <algorithm>

namespace cubewright {

using namespace scan;

namespace {

Result<Photo> loadPhoto(const QString& path)
{
    // A 12-megapixel JPEG can be decoded straight to this length.
    constexpr int longestUseful = 1000;
    return readImageFile(path, longestUseful).and_then([](const QImage& image) {
        return findGrids(image).transform([&](const GridsBySize& grids) { return Photo{image, grids}; });
    });
}

std::optional<Face> faceNamedBy(const QString& path)
{
    static const QRegularExpression separators(R"(\P{L}+)");
    constexpr std::array notationNames{"up", "right", "front", "down", "left", "back"};
    QStringList words = QFileInfo(path).completeBaseName().toLower().split(separators, Qt::SkipEmptyParts);
    std::ranges::reverse(words);
    for (const QString& word : std::as_const(words)) {
        for (const Face face : allFaces) {
            const QString name = notationNames[indexOf(face)];
            if (word == name || word == name.front() || word == faceName(face))
                return face;
        }
    }
    return std::nullopt;
}

/// How a size does in a photo against the one that does best.
double shareOf(const Photo& photo, int size)
{
    const double best = std::ranges::max_element(photo.grids, {}, &Grids::score)->score;
    return best > 0 ? photo.grids[size].score / best : 1;
}

Reading readAtSize(std::span<const Photo> photos, int size, std::optional<bool> mirrored)
{
    std::vector<PlacedGrid> placed;
    for (const Photo& photo : photos) {
        for (const Grid& grid : photo.grids[size].faces)
            placed.push_back({&photo.image, &grid});
    }
    const std::vector<Samples> samples = samplesUnder(size, placed);
    auto next = samples.begin();
    Sightings sightings(size);
    Claims claims{.mirrored = mirrored};
    for (int source = 0; source < std::ssize(photos); ++source) {
        const Photo& photo = photos[source];
        const std::vector<Grid>& grids = photo.grids[size].faces;
        std::vector<Shot> shots;
        for (int grid = 0; grid < std::ssize(grids); ++grid)
            shots.push_back({*next++, source, grid,
                             weightOf(grids, grid) * static_cast<float>(std::sqrt(shareOf(photo, size)))});
        sightings.add(std::move(shots), grids);
        if (photo.claim)
            claims.faces[source] = *photo.claim;
    }
    return readSightings(sightings, claims);
}

bool isWhole(const Reading& reading)
{
    return reading.flaw == Reading::Flaw::None || reading.flaw > Reading::Flaw::Misfit;
}

Photo mirrorImageOf(Photo photo, int size)
{
    photo.image = allocated(photo.image.mirrored(true, false));
    for (Grid& grid : photo.grids[size].faces) {
        const auto [first, second, third, fourth] = grid.outline;
        grid.outline = {second, first, fourth, third};
        for (QPointF& corner : grid.outline)
            corner.setX(1 - corner.x());
        grid.face = mirrorOf(grid.face);
    }
    return photo;
}

/// One of a few corner shots may come from the phone's other camera. Single faces show too little to tell.
Reading readWithOddMirror(std::span<const Photo> photos, int size, std::optional<bool> mirrored)
{
    constexpr int mostPhotos = 3;
    Reading reading = readAtSize(photos, size, mirrored);
    if (isWhole(reading) || size == minSize || mirrored || photos.size() > mostPhotos)
        return reading;
    for (int source = 0; source < std::ssize(photos); ++source) {
        std::vector<Photo> mended(photos.begin(), photos.end());
        mended[source] = mirrorImageOf(photos[source], size);
        if (Reading other = readAtSize(mended, size, {});
            other.flaw == Reading::Flaw::None && !other.isMirrored) {
            other.oddMirror = source;
            return other;
        }
    }
    return reading;
}

} // namespace

Result<GridsBySize> findGrids(const QImage& image)
{
    QLibrary plugin(pluginFolder() + "/grid_finder");
    const auto find = reinterpret_cast<FindGrids*>(plugin.resolve("findGrids"));
    if (find == nullptr)
        return failure(QCoreApplication::translate("Scan", "The grid finder cannot be loaded: %1")
                           .arg(plugin.errorString()));
    const QImage pixels = allocated(image.convertToFormat(QImage::Format_RGB888));
    requireHeadroom(libraryHeadroom);
    GridsBySize grids;
    find(pixels.constBits(), pixels.width(), pixels.height(), pixels.bytesPerLine(), grids);
    return grids;
}

QList<Result<Photo>> loadPhotos(const QStringList& paths)
{
    return QtConcurrent::blockingMapped(paths, loadPhoto);
}

std::vector<Face> facesNamedBy(const QStringList& paths)
{
    std::vector<Face> named;
    for (const QString& path : paths) {
        const std::optional<Face> face = faceNamedBy(path);
        if (!face || std::ranges::contains(named, *face))
            return {};
        named.push_back(*face);
    }
    return named;
}

Reading readCube(std::span<const Photo> photos, const ScanOptions& options)
{
    if (options.size)
        return readWithOddMirror(photos, *options.size, options.mirrored);
    // Where no photo has a grid, those to be placed by hand are most likely a 3×3×3's.
    std::array sizes{3, 2, 4, 5, 6, 7};
    std::array<double, maxScanSize + 1> votes{0, 0, 0, 1e-6};
    for (const Photo& photo : photos) {
        for (const int size : sizes)
            votes[size] += photo.grids[size].score > 0 ? shareOf(photo, size) : 0;
    }
    std::ranges::sort(sizes, std::greater(), [&](int size) { return votes[size]; });
    const double closeness = votes[sizes[1]] / votes[sizes[0]];
    Reading reading = readWithOddMirror(photos, sizes[0], options.mirrored);
    // Any corner of a larger cube may pass for a 2×2×2, so that size has more to prove.
    const bool isSmallest = sizes[0] == minSize;
    const bool isClose = closeness > (isSmallest ? 0.6 : 0.85);
    if (!isClose && (isWhole(reading) || closeness < 0.4))
        return reading;

    const Reading rival = readAtSize(photos, sizes[1], options.mirrored);
    if (isWhole(rival) && sizes[1] != minSize && !isWhole(reading))
        return rival;
    if (isClose && (isWhole(rival) || !isWhole(reading) || isSmallest))
        reading.doubtSize(sizes[1]);
    return reading;
}

} // namespace cubewright
