#include "ui/entry/face_order.h"

#include "core/puzzle/facet_words.h"
#include "core/puzzle/outline.h"

#include <QCoreApplication>
#include <QLineF>
#include <numeric>

namespace cubewright {
namespace {

class FaceOrder {
    Q_DECLARE_TR_FUNCTIONS(FaceOrder)

public:
    static QString title(Face face)
    {
        return std::array{
            tr("Top"), tr("Right"), tr("Front"), tr("Bottom"), tr("Left"), tr("Back")}[indexOf(face)];
    }

    static QString instruction(Face face)
    {
        switch (face) {
        case Face::F: return tr("Hold any face towards you, and remember which is on top.");
        case Face::R: return tr("From the front, turn the whole puzzle a quarter to the left.");
        case Face::B: return tr("Turn it to the left again. The top stays on top.");
        case Face::L: return tr("Turn it to the left once more. The top stays on top.");
        case Face::U: return tr("Go back to the front, and tip the top towards you.");
        case Face::D: return tr("Go back to the front, and tip the bottom towards you.");
        }
        return {};
    }
};

/// The facet of each face, if the facets lie as a cube's faces do.
std::optional<std::array<int, 6>> boxFacetsOf(const PuzzleShape& chart)
{
    std::array<int, 6> facets{};
    for (int index = 0; const Facet& facet : chart.facets) {
        if (chart.facets.size() != facets.size() || facetWord(facet) == facet.name)
            return std::nullopt;
        facets.at(faceLetters.find(facet.name.front().toLatin1())) = index++;
    }
    return facets;
}

/// From the net's right, up and out to a facet's.
QQuaternion netFrameOf(const Facet& facet)
{
    const QLineF across = facet.toNet.inverted().map(QLineF(0, 0, 1, 0));
    const QVector3D right = (facet.toSpace(across.p2()) - facet.toSpace(across.p1())).normalized();
    return QQuaternion::fromAxes(right, QVector3D::crossProduct(facet.normal(), right), facet.normal());
}

/// The sticker that covers the middle of a facet.
std::optional<int> centreOf(const PuzzleShape& chart, int facet)
{
    const QPointF middle = middleOf(chart.facets[facet].outline);
    // Stickers go row by row, so it is most likely half way through them.
    const int sticker = chart.facets[facet].firstSticker + chart.facets[facet].stickerCount / 2;
    return clearanceOf(chart.sticker(sticker).outline, middle) > 0.01 ? std::optional(sticker) : std::nullopt;
}

} // namespace

std::vector<int> entryOrderOf(const PuzzleShape& chart)
{
    std::vector<int> order(chart.facets.size());
    std::iota(order.begin(), order.end(), 0);
    if (const auto box = boxFacetsOf(chart))
        std::ranges::transform(entryOrder, order.begin(), [&](Face face) { return (*box)[indexOf(face)]; });
    return order;
}

QQuaternion lookingAt(const PuzzleShape& chart, int facet)
{
    // A box keeps the usual view, which shows two more sides. Others are seen almost head on.
    const QQuaternion view = boxFacetsOf(chart) ? chart.homeView : QQuaternion::fromEulerAngles(12, -12, 0);
    return netFrameOf(chart.facets[facet]) * view.conjugated() * chart.homeView;
}

QString guidanceFor(const EntryRules& rules, const Colours& shown, int facet)
{
    const ShapePointer chart = rules.chart();
    const auto box = boxFacetsOf(*chart);
    if (!box)
        return FaceOrder::tr("Face %1: Turn your whole puzzle as the 3D view does.")
            .arg(chart->facets[facet].name);
    const Face face = allFaces.at(std::ranges::find(*box, facet) - box->begin());
    QString text = FaceOrder::tr("%1: %2").arg(faceTitle(face), howToShow(face));
    if (const std::optional<int> above = centreOf(*chart, (*box)[indexOf(faceTowards(frameOf(face).up))]);
        above && shown[*above] != EntryRules::blank)
        text +=
            ' ' + FaceOrder::tr("The %1 centre is then on top.").arg(rules.swatches()[shown[*above]].name);
    return text;
}

QString faceTitle(Face face)
{
    return FaceOrder::title(face);
}

QString howToShow(Face face)
{
    return FaceOrder::instruction(face);
}

} // namespace cubewright
