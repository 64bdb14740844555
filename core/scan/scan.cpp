#include "core/scan/scan.h"

#include "core/picture/image.h"
#include "core/picture/image_memory.h"
#include "core/scan/piece_fit.h"
#include "core/scan/sampling.h"

#include <QCoreApplication>
#include <QLibrary>
#include <QPolygonF>
#include <QtConcurrentMap>
#include <algorithm>

namespace cubewright {

using namespace scan;

namespace {

/// A reading is sure when it is this much cheaper than any other: about 50 times as likely.
constexpr float sureMargin = 4;

std::vector<Colour> coloursInPhotos(const PieceFit& fit)
{
    std::vector<Colour> colours(fit.painting.colours.size());
    for (int position = 0; position < std::ssize(colours); ++position)
        colours[positionInPhotos(fit.painting.size, fit.turns, position)] = fit.painting.colours[position];
    return colours;
}

Costs weighted(Costs costs, const std::vector<float>& clarities)
{
    for (std::size_t position = 0; position < costs.size(); ++position) {
        for (float& cost : costs[position])
            cost *= clarities[position];
    }
    return costs;
}

/// How much likelier a sticker's look is for one colour than for any other.
float marginOf(std::array<float, colourCount> costs, Colour colour)
{
    const float own = std::exchange(costs[colour], std::numeric_limits<float>::max());
    return std::ranges::min(costs) - own;
}

Result<Photo> loadPhoto(const QString& path)
{
    constexpr int longestUseful = 1600;
    const Result<ImagePointer> imported = importImage(path);
    if (!imported)
        return failure(imported.error());
    const QSize size = (*imported)->size;
    const QImage image =
        allocated((*imported)->decode(std::max(size.width(), size.height()) > longestUseful ? 2 : 1));
    return findGrids(image).map([&](const Grids& grids) { return Photo{image, grids}; });
}

} // namespace

Result<Grids> findGrids(const QImage& photo)
{
    QLibrary plugin(pluginFolder() + "/grid_finder");
    const auto find = reinterpret_cast<FindGrids*>(plugin.resolve("findGrids"));
    if (find == nullptr)
        return failure(QCoreApplication::translate("Scan", "The grid finder cannot be loaded: %1")
                           .arg(plugin.errorString()));
    const QImage pixels = allocated(photo.convertToFormat(QImage::Format_RGB888));
    // OpenCV waits for ever for a thread that it could not start.
    requireHeadroom(libraryHeadroom);
    Grids grids;
    find(pixels.constBits(), pixels.width(), pixels.height(), pixels.bytesPerLine(), grids);
    return grids;
}

QList<Result<Photo>> loadPhotos(const QStringList& paths)
{
    return QtConcurrent::blockingMapped(paths, loadPhoto);
}

std::optional<int> likeliestSize(std::span<const Grids> photos)
{
    std::array<double, maxScanSize + 1> votes{};
    for (const Grids& grids : photos) {
        const double best = std::ranges::max(grids, {}, &Grid::score).score;
        for (int size = minSize; size <= maxScanSize && best > 0; ++size)
            votes[size] += grids[size].score / best;
    }
    const auto winner = std::ranges::max_element(votes);
    return *winner > 0 ? std::optional(static_cast<int>(winner - votes.begin())) : std::nullopt;
}

std::optional<QTransform> perspectiveOf(const Outline& outline)
{
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const QPointF in = outline[(index + 1) % 4] - outline[index];
        const QPointF out = outline[(index + 2) % 4] - outline[(index + 1) % 4];
        if (in.x() * out.y() - in.y() * out.x() <= 0)
            return std::nullopt;
    }
    QTransform transform;
    QTransform::squareToQuad(QList(outline.begin(), outline.end()), transform);
    return transform;
}

Reading readCube(int size, const std::array<FacePhoto, 6>& photos)
{
    const auto [samples, clarities] = sightingsOf(size, photos);
    ColourModel model = ColourModel::learn(samples, orbitsOf(size));
    model.fit(coloursInPhotos(bestFits(size, weighted(model.costs(), clarities)).front()));
    const Costs costs = weighted(model.costs(), clarities);
    const std::vector<PieceFit> fits = bestFits(size, costs);

    Reading reading{fits.front().painting, {}, fits.front().turns};
    std::vector<std::pair<int, Colour>> overruled;
    std::vector<bool> unsure(samples.size());
    std::array<int, 6> spoilt{};
    for (int position = 0; position < stickerCount(size); ++position) {
        const int source = positionInPhotos(size, reading.turns, position);
        const Colour colour = reading.painting.colours[position];
        const float margin = marginOf(costs[source], colour);
        const bool contested = std::ranges::any_of(fits, [&](const PieceFit& rival) {
            return rival.cost < fits.front().cost + sureMargin && rival.painting.colours[position] != colour;
        });
        const bool odd = model.isOutlier(source, colour);
        unsure[position] = margin < sureMargin || contested || odd;
        spoilt[indexOf(faceOf(size, position))] += odd || margin < -sureMargin ? 1 : 0;
        if (margin < -sureMargin)
            overruled.emplace_back(position, std::ranges::min_element(costs[source]) - costs[source].begin());
    }
    // The pieces may overrule a logo or a highlight. Where they overrule more, the photos do not show one
    // whole cube, and a legal one must not be made up.
    const bool isWhole = std::ssize(overruled) <= size / 2 + 1;
    if (!isWhole) {
        for (const auto& [position, colour] : overruled)
            reading.painting.colours[position] = colour;
    }
    // Spoilt stickers then suggest a misplaced grid, as several in one photo always do. That puts the whole
    // face in doubt, and also any turning of the other photos to fit it. A half unsure photo is as bad where
    // almost anything can be made to fit: on a 2×2×2, or by turning.
    const bool fitsEasily = size == minSize || reading.turns != Turns();
    const auto isMisplaced = [&](Face face) {
        const auto begin = unsure.begin() + positionOf(size, {face});
        return spoilt[indexOf(face)] > (isWhole ? size / 2 : 0) ||
               (fitsEasily && 2 * std::count(begin, begin + size * size, true) >= size * size);
    };
    const bool anyMisplaced = std::ranges::any_of(allFaces, isMisplaced);
    for (int position = 0; position < stickerCount(size); ++position) {
        const Face face = faceOf(size, position);
        if (unsure[position] || isMisplaced(face) || (anyMisplaced && reading.turns[indexOf(face)] != 0))
            reading.doubtful.push_back(position);
    }
    return reading;
}

} // namespace cubewright
