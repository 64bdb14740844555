#include "ui/pictures/pictures_panel.h"

#include "ui/net/live_net.h"
#include "ui/net/net_view.h"
#include "ui/pictures/caption_editor.h"
#include "ui/pictures/crop_editor.h"
#include "ui/pictures/image_tray.h"
#include "ui/pictures/picture_tools.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>

namespace cubewright {
namespace {

/// The zoom slider is logarithmic.
constexpr double stepsPerDoubling = 20;

int zoomSteps(double zoom)
{
    return qRound(std::log2(zoom) * stepsPerDoubling);
}

double tiltOf(const Crop& crop)
{
    return std::remainder(crop.degrees, 90.0);
}

void turn(Crop& crop, double degrees)
{
    crop.degrees = std::remainder(crop.degrees + degrees, 360.0);
    crop.offset = QTransform().rotate(degrees).map(crop.offset);
}

} // namespace

PicturesPanel::PicturesPanel(Workspace& workspace, PictureTools& tools)
    : m_workspace(workspace), m_tools(tools), m_guidance(noteLabel()),
      m_choose(new QPushButton(icon("pictures"), tr("Choose Image…"))),
      m_remove(new QPushButton(icon("remove"), tr("Remove"))), m_tabs(new QTabWidget),
      m_crop(new CropEditor(workspace.atlas().cache())), m_zoom(new QSlider(Qt::Horizontal)),
      m_tilt(new QSlider(Qt::Horizontal)), m_cropControls(makeCropControls()), m_tray(new ImageTray),
      m_hidden(noteLabel()), m_removeHidden(new QPushButton(tr("Remove Those")))
{
    m_choose->setObjectName("choose-image");
    m_remove->setObjectName("remove-picture");
    m_removeHidden->setObjectName("remove-hidden");
    m_guidance->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_guidance->setAlignment(Qt::AlignTop);
    m_tabs->setObjectName("picture-tabs");
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setExpanding(true);
    m_tabs->addTab(makePicking(), tr("Stickers"));
    m_tabs->addTab(m_cropControls, tr("Crop"));
    m_tabs->addTab(new CaptionEditor(tools), tr("Caption"));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_choose, 1);
    buttons->addWidget(m_remove);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 0, 10, 6);
    column->setSpacing(5);
    column->addWidget(m_guidance);
    column->addLayout(buttons);
    column->addWidget(m_tabs, 1);
    column->addWidget(m_hidden);
    column->addWidget(m_removeHidden, 0, Qt::AlignRight);
    column->addWidget(m_tray);
    setMinimumWidth(290);

    connect(m_choose, &QPushButton::clicked, &tools, &PictureTools::chooseImages);
    connect(m_remove, &QPushButton::clicked, &tools, &PictureTools::removePictures);
    connect(m_removeHidden, &QPushButton::clicked, &tools, &PictureTools::removeHiddenPictures);
    connect(m_tray, &ImageTray::imageChosen, &tools, &PictureTools::place);
    connect(m_crop, &CropEditor::adjusted, &tools, &PictureTools::changePicture);
    connect(&tools, &PictureTools::changed, this, &PicturesPanel::refresh);
    refresh();
}

QWidget* PicturesPanel::makePicking()
{
    auto* spread = new QCheckBox(tr("Spread one image across the stickers"));
    spread->setChecked(true);
    connect(spread, &QCheckBox::toggled, &m_tools, &PictureTools::setSpreads);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(makeNet());
    column->addLayout(makePickingRow());
    column->addWidget(spread);
    column->addStretch();
    return page;
}

QWidget* PicturesPanel::makeNet()
{
    NetView* net = makeLiveNet(m_workspace);
    net->setFixedHeight(220);
    connect(net, &NetView::stickerPressed, &m_tools, &PictureTools::pick);
    connect(net, &NetView::stickerEntered, &m_tools, &PictureTools::extend);
    connect(net, &NetView::stickerDoubleClicked, &m_tools, &PictureTools::pickFace);
    acceptFileDrops(net, [this, net](const QStringList& paths, QPointF point) {
        m_tools.drop(paths, net->netLayout().positionAt(point));
    });
    return net;
}

QLayout* PicturesPanel::makePickingRow()
{
    auto* stickers = new QRadioButton(tr("Pick stickers"));
    auto* faces = new QRadioButton(tr("Pick faces"));
    faces->setObjectName("pick-faces");
    stickers->setChecked(true);
    connect(faces, &QRadioButton::toggled, &m_tools, &PictureTools::setPicksFaces);
    auto* row = new QHBoxLayout;
    row->addWidget(stickers);
    row->addWidget(faces);
    return row;
}

QWidget* PicturesPanel::makeCropControls()
{
    m_zoom->setRange(zoomSteps(Crop::minZoom), zoomSteps(Crop::maxZoom));
    m_tilt->setRange(-44, 44);
    const auto addSlider = [this](QGridLayout* grid, int row, const QString& name, QSlider* slider,
                                  void (*change)(Crop&, int)) {
        slider->setAccessibleName(name);
        grid->addWidget(new QLabel(name), row, 0);
        grid->addWidget(slider, row, 1);
        connect(slider, &QSlider::sliderPressed, this, [this] { m_gestureBegun = false; });
        connect(slider, &QSlider::valueChanged, this, [this, slider, change](int value) {
            m_crop->adjust([&](Crop& crop) { change(crop, value); },
                           std::exchange(m_gestureBegun, slider->isSliderDown()) && slider->isSliderDown());
        });
    };
    const auto button = [this](const QString& name, const QString& text, void (*change)(Crop&)) {
        return iconButton(name, text, [this, change] { m_crop->adjust(change, false); });
    };

    auto* controls = new QWidget;
    auto* grid = new QGridLayout(controls);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_crop, 0, 0, 1, 4);
    grid->setRowStretch(0, 1);
    addSlider(grid, 1, tr("Zoom"), m_zoom,
              [](Crop& crop, int steps) { crop.zoom = std::exp2(steps / stepsPerDoubling); });
    grid->addWidget(
        button("flip", tr("Flip"),
               [](Crop& crop) {
                   crop = {crop.zoom, {-crop.offset.x(), crop.offset.y()}, -crop.degrees, !crop.flipped};
               }),
        1, 2);
    grid->addWidget(button("reset", tr("Fit to the stickers again"), [](Crop& crop) { crop = {}; }), 1, 3);
    addSlider(grid, 2, tr("Tilt"), m_tilt,
              [](Crop& crop, int degrees) { turn(crop, degrees - tiltOf(crop)); });
    grid->addWidget(button("rotate-left", tr("Rotate left"), [](Crop& crop) { turn(crop, -90); }), 2, 2);
    grid->addWidget(button("rotate-right", tr("Rotate right"), [](Crop& crop) { turn(crop, 90); }), 2, 3);
    return controls;
}

void PicturesPanel::refresh()
{
    const std::vector<int>& selection = m_tools.selection();
    const Look& look = m_workspace.model().look();
    const PicturePointer picture = m_tools.currentPicture();
    m_guidance->setText(
        selection.empty() ? tr("Click a sticker on the puzzle or the net, or drop an image on one.")
                          : tr("%Ln sticker(s) picked. Ctrl+click adds more; a double click picks the face.",
                               nullptr, static_cast<int>(selection.size())));
    m_choose->setEnabled(!selection.empty());
    m_remove->setEnabled(picture != nullptr);

    m_crop->setPicture(look, m_tools.currentSticker());
    const ImagePointer image = picture ? picture->image : nullptr;
    if (!image && m_tabs->currentWidget() == m_cropControls)
        m_tabs->setCurrentIndex(0);
    m_tabs->setTabEnabled(m_tabs->indexOf(m_cropControls), image != nullptr);
    // Cropping is what follows the placing of an image.
    if (image && image != m_image && selection == m_selection)
        m_tabs->setCurrentWidget(m_cropControls);
    m_image = image;
    m_selection = selection;
    const Crop crop = picture ? picture->crop : Crop();
    const QSignalBlocker quietZoom(m_zoom);
    const QSignalBlocker quietTilt(m_tilt);
    m_zoom->setValue(zoomSteps(crop.zoom));
    m_tilt->setValue(qRound(tiltOf(crop)));

    QStringList others;
    for (const auto& [name, artwork] : m_workspace.model().design().artworks) {
        if (artwork.shape() != look.artwork.shape())
            others << artwork.shape().title;
    }
    m_hidden->setText(tr("This puzzle also keeps the pictures that it had as a %1.")
                          .arg(locale().createSeparatedList(others)));
    m_hidden->setVisible(!others.isEmpty());
    m_removeHidden->setVisible(!others.isEmpty());
    m_tray->setImages(m_workspace.document().images());
    m_tray->setVisible(m_tray->count() > 0);
}

} // namespace cubewright
