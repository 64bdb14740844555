#include "ui/solution/hold_view.h"

#include "ui/solution/wording.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QGridLayout>
#include <QPainter>
#include <QPainterPath>

namespace cubewright {

HoldView::HoldView(Workspace& workspace) : m_workspace(workspace), m_words(noteLabel())
{
    m_words->setObjectName("hold");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_words);
    connect(&workspace.atlas(), &FaceAtlas::changed, this, &HoldView::refresh);
}

void HoldView::refresh()
{
    const PuzzleModel& model = m_workspace.model();
    const std::vector<Landmark> landmarks = landmarksOf(model.state());
    const bool isCovered = std::ranges::any_of(landmarks, [&](const Landmark& landmark) {
        return model.look().artwork.at(landmark.sticker) != nullptr;
    });
    m_words->setText(!isCovered ? holdInWords(model.state(), model.look().palette)
                     : landmarks.size() == 2 && model.state().cube()
                         ? tr("Hold the cube with the centres of these pictures on these sides:")
                         : tr("Find the piece that has these pictures. Hold it nearest to you, with them on "
                              "these sides:"));
    delete std::exchange(m_pictures, nullptr);
    if (!isCovered)
        return;
    m_pictures = new QWidget;
    m_pictures->setObjectName("hold-pictures");
    auto* grid = new QGridLayout(m_pictures);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    for (int column = 0; const Landmark& landmark : landmarks) {
        auto* picture = new QLabel;
        picture->setPixmap(pictureOf(landmark.sticker));
        grid->addWidget(picture, 0, column, Qt::AlignHCenter);
        grid->addWidget(new QLabel(landmark.side), 1, column++, Qt::AlignHCenter);
    }
    layout()->addWidget(m_pictures);
}

/// A picture that is spread over a facet is known by the whole of it, so that is shown, with the sticker
/// outlined.
QPixmap HoldView::pictureOf(int sticker) const
{
    constexpr int side = 64;
    const Look& look = m_workspace.model().look();
    const PuzzleShape& shape = look.artwork.shape();
    const StickerShape tile = shape.sticker(sticker);
    const PicturePointer picture = look.artwork.at(sticker);
    const bool isSpread = picture && !picture->block.isEmpty();
    const QPolygonF outline = isSpread ? shape.facets[tile.facet].outline : tile.outline;
    const QRectF bounds = outline.boundingRect();

    QPixmap result(QSize(side, side) * devicePixelRatioF());
    result.setDevicePixelRatio(devicePixelRatioF());
    result.fill(Qt::transparent);
    QPainter painter(&result);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const double scale = (side - 4) / std::max(bounds.width(), bounds.height());
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    QPainterPath area;
    area.addPolygon(outline);
    painter.fillPath(area, QColor(look.palette[tile.facet]));
    if (const FacetImages& images = m_workspace.atlas().images(); tile.facet < std::ssize(images)) {
        painter.setClipPath(area);
        painter.drawImage(QRectF(0, 0, shape.facetSpan(), shape.facetSpan()), images[tile.facet]);
        painter.setClipping(false);
    }
    painter.setPen(QPen(QColor(plasticColour), 2 / scale));
    painter.drawPolygon(tile.outline);
    painter.end();
    return result;
}

} // namespace cubewright
