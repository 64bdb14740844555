#include "ui/entry/entry_panel.h"

#include "core/camera/camera.h"
#include "core/messages/state_messages.h"
#include "core/puzzle/catalogue.h"
#include "core/text/puzzle_state_text.h"
#include "core/text/state_text.h"
#include "ui/camera/camera_view.h"
#include "ui/entry/camera_entry.h"
#include "ui/entry/draft_look.h"
#include "ui/entry/face_order.h"
#include "ui/entry/paint_net.h"
#include "ui/entry/photo_dialog.h"
#include "ui/entry/swatches.h"
#include "ui/entry/verdict_view.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace cubewright {
namespace {

QWidget* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets)
        layout->addWidget(widget, 1);
    return row;
}

} // namespace

EntryPanel::EntryPanel(Workspace& workspace, Draft::Sheet sheet)
    : m_workspace(workspace), m_draft(std::move(sheet)), m_overlay(workspace.viewport()),
      m_camera(new CameraEntry(m_draft)), m_advice(noteLabel({}, QPalette::WindowText)),
      m_guidance(noteLabel({}, QPalette::WindowText)), m_net(new PaintNet(m_draft)), m_swatches(new Swatches),
      m_remarks(noteLabel({}, QPalette::WindowText)), m_verdict(new VerdictView(m_draft)),
      m_accept(new QPushButton(icon("solve"), tr("Use This Puzzle")))
{
    m_advice->setObjectName("entry-rules");
    m_guidance->setObjectName("entry-guidance");
    m_guidance->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_guidance->setAlignment(Qt::AlignTop);
    m_remarks->setObjectName("entry-remarks");
    m_remarks->hide();
    m_accept->setObjectName("use-cube");
    m_accept->setAutoDefault(true);

    auto* work = new QWidget;
    work->setMinimumWidth(360);
    auto* column = new QVBoxLayout(work);
    column->setContentsMargins(9, 9, 0, 0);
    column->addWidget(m_shapeRow = makeShapeRow());
    column->addWidget(m_scanRow = makeScanRow());
    column->addWidget(m_camera);
    column->addWidget(m_advice);
    column->addWidget(m_guidance);
    column->addWidget(m_net);
    column->addWidget(m_swatches);
    column->addWidget(m_verdict);
    column->addWidget(m_remarks);
    column->addStretch(1);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(0, 0, 9, 9);
    outer->addWidget(scrolling(work), 1);
    outer->addWidget(m_accept, 0, Qt::AlignRight);

    connect(m_net, &NetView::stickerPressed, this,
            [this](int position) { m_draft.paint(position, m_swatches->picked()); });
    connect(m_net, &NetView::stickerEntered, this,
            [this](int position) { m_draft.paint(position, m_swatches->picked(), true); });
    connect(m_net, &NetView::currentChanged, this, &EntryPanel::showFacet);
    connect(m_net, &PaintNet::swatchTyped, m_swatches, &Swatches::pick);
    connect(&workspace.viewport(), &Viewport::stickerClicked, this, [this](int position) {
        if (!m_open)
            return;
        // The view stays as the user has it.
        m_shownFacet = m_draft.rules().chart()->facetOf(position);
        startAt(position);
        m_draft.paint(position, m_swatches->picked());
    });
    connect(&m_draft, &Draft::edited, this, [this] {
        m_isUsed = false;
        m_remarks->hide();
    });
    connect(&m_draft, &Draft::changed, this, &EntryPanel::refresh);
    connect(m_verdict, &VerdictView::pointingChanged, this, &EntryPanel::showDraft);
    connect(m_accept, &QPushButton::clicked, this, &EntryPanel::accept);
    acceptFileDrops(this, [this](const QStringList& paths, QPointF) { dropFiles(paths); });
    connectCamera();
}

void EntryPanel::connectCamera()
{
    m_camera->hide();
    connect(m_camera, &CameraEntry::faceShown, this,
            [this](Face face) { m_net->setCurrent(positionOf(m_draft.shape().cubeSize().value(), {face})); });
    connect(m_camera, &CameraEntry::finished, this, [this](const QStringList& remarks) {
        setScanning(false);
        showScanned(remarks);
    });
}

QWidget* EntryPanel::makeShapeRow()
{
    m_puzzle = new QComboBox;
    m_puzzle->setObjectName("entry-puzzle");
    m_puzzle->setAccessibleName(tr("Puzzle"));
    m_puzzle->view()->setAccessibleName(tr("Puzzle"));
    m_puzzle->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_puzzle->setMinimumContentsLength(3);
    m_puzzle->view()->setMinimumWidth(160);
    m_puzzle->addItem(tr("Cube"), cubeShape(3)->name);
    for (const QString& name : namedPuzzles())
        m_puzzle->addItem(shapeNamed(name).value()->title, name);
    connect(m_puzzle, &QComboBox::activated, this, [this](int index) {
        if (index != indexFor(m_draft.shape()))
            m_draft.replace(Draft::Sheet::blank(*shapeNamed(m_puzzle->currentData().toString()).value()));
    });
    m_size = new QSpinBox;
    m_size->setObjectName("entry-size");
    m_size->setRange(minSize, maxSize);
    m_size->setKeyboardTracking(false);
    m_size->setAccessibleName(tr("Size"));
    connect(m_size, &QSpinBox::valueChanged, this, [this](int size) {
        if (size != m_draft.shape().cubeSize())
            m_draft.replace(Draft::Sheet::blank(*cubeShape(size)));
    });
    m_size->setToolTip(tr("Size"));

    return rowOf({m_puzzle, m_size, makeStartButton()});
}

int EntryPanel::indexFor(const PuzzleShape& shape)
{
    if (shape.cubeSize())
        return 0;
    if (m_puzzle->findData(shape.name) < 0)
        m_puzzle->addItem(shape.title, shape.name);
    return m_puzzle->findData(shape.name);
}

QWidget* EntryPanel::makeScanRow()
{
    auto* photos = new QPushButton(icon("camera"), tr("From Photos…"));
    photos->setObjectName("from-photos");
    connect(photos, &QPushButton::clicked, this, [this] { photoDialog().open(); });
    auto* camera = new QPushButton(icon("video"), tr("Use Camera"));
    camera->setObjectName("use-camera");
    connect(camera, &QPushButton::clicked, this, [this] {
        setScanning(true);
        m_camera->view().startCamera();
    });
    return rowOf({photos, camera});
}

QPushButton* EntryPanel::makeStartButton()
{
    auto* more = new QPushButton(tr("Start From"));
    more->setObjectName("start-from");
    more->setMenu(new QMenu(more));
    more->menu()->addAction(tr("A &Blank Puzzle"), this, [this] {
        m_draft.replace(Draft::Sheet::blank(m_draft.shape()));
        startAt(firstPosition());
    });
    more->menu()->addAction(tr("A &Solved Puzzle"), this,
                            [this] { m_draft.replace(Draft::Sheet::of(m_draft.shape().solved())); });
    more->menu()->addAction(tr("The &Puzzle That Is Open"), this, [this] {
        m_draft.replace(sheetAsSeen(m_workspace.model().state(), m_workspace.model().look().palette));
    });
    more->menu()->addAction(tr("Pasted &Text"), QKeySequence::Paste, this, &EntryPanel::paste);
    return more;
}

void EntryPanel::setOpen(bool open)
{
    m_open = open;
    m_shownFacet.reset();
    if (!open) {
        setScanning(false);
        m_overlay.clear();
        m_workspace.viewport().resetView();
        return;
    }
    const PuzzleModel& model = m_workspace.model();
    const PuzzleShape& onShow = model.shape();
    // A draft that has been used keeps up with its puzzle until that is solved or gives way to another.
    if (m_isUsed && onShow == m_draft.shape() && !model.isSolved()) {
        m_draft.replace(sheetAsSeen(model.state(), model.look().palette));
        m_isUsed = true;
    } else if (m_isUsed || (onShow != m_draft.shape() && m_draft.sheet().isBlank())) {
        const bool hasHistory = m_draft.stack()->count() > 0;
        m_draft.replace(Draft::Sheet::blank(onShow));
        if (!hasHistory)
            m_draft.stack()->clear();
    }
    indexFor(onShow);
    refresh();
    m_net->setFocus();
}

void EntryPanel::setScanning(bool scanning)
{
    for (QWidget* tool :
         std::initializer_list<QWidget*>{m_shapeRow, m_guidance, m_swatches, m_verdict, m_accept})
        tool->setVisible(!scanning);
    m_scanRow->setVisible(!scanning && m_draft.shape().cubeSize());
    m_camera->setVisible(scanning);
    m_remarks->hide();
    if (scanning)
        m_camera->view().setFocus();
    if (m_open)
        showDraft();
}

void EntryPanel::scanVideo(const QString& path)
{
    setScanning(true);
    m_camera->view().startVideo(path);
}

void EntryPanel::showScanned(const QStringList& remarks)
{
    startAt(m_draft.doubtful().empty() ? firstPosition() : m_draft.doubtful().front());
    m_remarks->setText(remarks.join(' '));
    m_remarks->setVisible(!remarks.isEmpty());
}

void EntryPanel::dropFiles(const QStringList& paths)
{
    if (paths.size() == 1 && isVideo(paths.front())) {
        scanVideo(paths.front());
        return;
    }
    setScanning(false);
    photoDialog().open();
    photoDialog().dropPhotos(paths);
}

PhotoDialog& EntryPanel::photoDialog()
{
    if (!m_photos) {
        m_photos = new PhotoDialog(this);
        connect(m_photos, &PhotoDialog::cubeRead, this,
                [this](const Reading& reading, const QStringList& remarks) {
                    m_draft.replace(Draft::Sheet::of(reading.painting, reading.doubtful));
                    showScanned(remarks);
                });
        connect(m_photos, &PhotoDialog::videoGiven, this, &EntryPanel::scanVideo);
    }
    return *m_photos;
}

void EntryPanel::paste()
{
    const QString text = QApplication::clipboard()->text();
    // A cube's text says its size, and may be in any colours.
    if (!m_draft.shape().cubeSize()) {
        const Result<Colours> colours = readColours(text, m_draft.shape());
        colours ? m_draft.replace({m_draft.sheet().shape, *colours}) : m_workspace.showError(colours.error());
        return;
    }
    const auto state = readState(text);
    if (!state) {
        m_workspace.showError(tr("The pasted text is not a cube’s state.") + "\n\n" +
                              describe(state.error()));
        return;
    }
    m_draft.replace(Draft::Sheet::of(state->painting));
    if (!state->note.isEmpty())
        m_workspace.showStatus(state->note);
}

void EntryPanel::startAt(int position)
{
    m_net->setCurrent(position);
    m_net->setFocus();
}

int EntryPanel::firstPosition() const
{
    const ShapePointer chart = m_draft.rules().chart();
    return chart->facets[entryOrderOf(*chart).front()].firstSticker;
}

void EntryPanel::accept()
{
    const EntryRules::Verdict& verdict = m_draft.verdict();
    const Palette swatches = colours();
    Palette palette{{}, swatches.symbols};
    for (const std::uint8_t swatch : verdict.scheme)
        palette.colours.push_back(swatches[swatch]);
    m_isUsed = true;
    emit accepted(verdict.state.value(), verdict.scheme.empty() ? std::nullopt : std::optional(palette));
}

Palette EntryPanel::colours() const
{
    return swatchPalette(m_draft.rules(), m_workspace.model().look().palette);
}

void EntryPanel::refresh()
{
    const bool isReshaped = !m_shownShape || *m_shownShape != m_draft.shape();
    if (isReshaped)
        showShape();
    m_swatches->showCounts(m_draft.shown(), colours());
    m_accept->setEnabled(m_draft.verdict().state.has_value());
    showDraft();
    if (isReshaped)
        m_net->setCurrent(firstPosition());
    showFacet();
}

void EntryPanel::showShape()
{
    m_shownShape = m_draft.sheet().shape;
    m_shownFacet.reset();
    const std::optional<int> size = m_shownShape->cubeSize();
    m_puzzle->setCurrentIndex(indexFor(*m_shownShape));
    const QSignalBlocker quiet(m_size);
    m_size->setValue(size.value_or(m_size->value()));
    m_size->setVisible(size.has_value());
    m_scanRow->setVisible(size && m_camera->isHidden());
    m_advice->setText(m_draft.rules().advice());
    m_advice->setVisible(!m_advice->text().isEmpty());
    m_swatches->setShape(*m_shownShape);
    m_net->updateGeometry();
}

void EntryPanel::showDraft()
{
    Preview preview = previewOf(m_draft, colours());
    StickerMarks marks = marksOf(m_draft);
    // Faults come and go until the camera has seen enough.
    if (!m_camera->isHidden())
        std::ranges::replace(marks.marks, Mark::Highlighted, Mark::None);
    marks.set(m_verdict->pointedAt(), Mark::Target);

    m_net->setPuzzle(preview.state, preview.palette);
    m_net->setMarks(marks);
    if (m_open)
        m_overlay.show({.marks = marks, .isPicking = true, .preview = std::move(preview)});
}

void EntryPanel::showFacet()
{
    const ShapePointer chart = m_draft.rules().chart();
    const int facet = chart->facetOf(m_net->current());
    m_guidance->setText(guidanceFor(m_draft.rules(), m_draft.shown(), facet));
    if (m_open && std::exchange(m_shownFacet, facet) != facet)
        m_workspace.viewport().showHeld(lookingAt(*chart, facet));
}

} // namespace cubewright
