#include "ui/entry/entry_panel.h"

#include "core/cube/facelets.h"
#include "core/messages/state_messages.h"
#include "core/text/state_text.h"
#include "ui/entry/face_order.h"
#include "ui/entry/paint_net.h"
#include "ui/entry/photo_dialog.h"
#include "ui/entry/swatches.h"
#include "ui/entry/verdict_view.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace cubewright {
namespace {

/// Any stickers of the right colours will do for showing a painting.
CubeState lookalike(const Painting& painting)
{
    std::vector<Sticker> stickers;
    for (const Colour colour : painting.colours)
        stickers.push_back({positionOf(painting.size, {allFaces[colour % colourCount]})});
    return {painting.size, stickers};
}

} // namespace

EntryPanel::EntryPanel(Workspace& workspace, Draft::Sheet sheet)
    : m_workspace(workspace), m_draft(std::move(sheet)), m_overlay(workspace.viewport()),
      m_guidance(noteLabel({}, QPalette::WindowText)), m_net(new PaintNet(m_draft)), m_swatches(new Swatches),
      m_verdict(new VerdictView(m_draft)), m_accept(new QPushButton(icon("solve"), tr("Use This Cube")))
{
    m_guidance->setObjectName("entry-guidance");
    m_guidance->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_guidance->setAlignment(Qt::AlignTop);
    m_accept->setObjectName("use-cube");
    m_accept->setAutoDefault(true);

    auto* work = new QWidget;
    work->setMinimumWidth(360);
    auto* column = new QVBoxLayout(work);
    column->setContentsMargins(9, 9, 0, 0);
    column->addLayout(makeSourceRow());
    column->addWidget(m_guidance);
    column->addWidget(m_net);
    column->addWidget(m_swatches);
    column->addWidget(m_verdict);
    column->addStretch(1);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(0, 0, 9, 9);
    outer->addWidget(scrolling(work), 1);
    outer->addWidget(m_accept, 0, Qt::AlignRight);

    connect(m_net, &NetView::stickerPressed, this,
            [this](int position) { m_draft.paint(position, m_swatches->colour()); });
    connect(m_net, &NetView::stickerEntered, this,
            [this](int position) { m_draft.paint(position, m_swatches->colour(), true); });
    connect(m_net, &NetView::currentChanged, this, &EntryPanel::showFace);
    connect(m_net, &PaintNet::colourTyped, m_swatches, &Swatches::setColour);
    connect(&workspace.viewport(), &Viewport::stickerClicked, this, [this](int position) {
        if (!m_open)
            return;
        // The view stays as the user has it.
        m_shownFace = faceOf(m_draft.size(), position);
        startAt(position);
        m_draft.paint(position, m_swatches->colour());
    });
    connect(&m_draft, &Draft::changed, this, &EntryPanel::refresh);
    connect(m_verdict, &VerdictView::pointingChanged, this, &EntryPanel::showDraft);
    connect(m_accept, &QPushButton::clicked, this,
            [this] { emit accepted(enteredCube(m_draft.shown()).value()); });
    acceptFileDrops(this, [this](const QStringList& paths, QPointF) { dropPhotos(paths); });
}

QLayout* EntryPanel::makeSourceRow()
{
    m_size = new QSpinBox;
    m_size->setObjectName("entry-size");
    m_size->setRange(minSize, maxSize);
    m_size->setKeyboardTracking(false);
    m_size->setAccessibleName(tr("Size"));
    connect(m_size, &QSpinBox::valueChanged, this, [this](int size) {
        if (size != m_draft.size())
            m_draft.replace(Painting::blank(size));
    });
    auto* photos = new QPushButton(icon("camera"), tr("From Photos…"));
    photos->setObjectName("from-photos");
    connect(photos, &QPushButton::clicked, this, [this] { photoDialog().open(); });

    auto* more = new QPushButton(tr("Start From"));
    more->setMenu(new QMenu(more));
    more->menu()->addAction(tr("A &Blank Cube"), this, [this] {
        m_draft.replace(Painting::blank(m_draft.size()));
        startAt(positionOf(m_draft.size(), {entryOrder.front()}));
    });
    more->menu()->addAction(tr("A &Solved Cube"), this,
                            [this] { m_draft.replace(Painting::of(CubeState(m_draft.size()))); });
    more->menu()->addAction(tr("The &Puzzle’s Cube"), this,
                            [this] { m_draft.replace(Painting::of(*m_workspace.model().state().cube())); });
    more->menu()->addAction(tr("Pasted &Text"), QKeySequence::Paste, this, &EntryPanel::paste);

    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Size:")));
    row->addWidget(m_size);
    row->addStretch();
    row->addWidget(photos);
    row->addWidget(more);
    return row;
}

void EntryPanel::setOpen(bool open)
{
    m_open = open;
    m_shownFace.reset();
    if (!open) {
        m_overlay.clear();
        m_workspace.viewport().resetView();
        return;
    }
    if (m_draft.stack()->count() == 0 && m_draft.painted() == Painting::blank(m_draft.size())) {
        m_draft.replace(Painting::blank(m_workspace.model().size()));
        m_draft.stack()->clear();
    }
    refresh();
    m_net->setFocus();
}

void EntryPanel::dropPhotos(const QStringList& paths)
{
    photoDialog().open();
    photoDialog().addPhotos(paths, {}, true);
}

PhotoDialog& EntryPanel::photoDialog()
{
    if (!m_photos) {
        m_photos = new PhotoDialog(this);
        connect(m_photos, &PhotoDialog::cubeRead, this, [this](const Reading& reading) {
            m_draft.replace(reading.painting, reading.doubtful);
            startAt(reading.doubtful.empty() ? positionOf(m_draft.size(), {entryOrder.front()})
                                             : reading.doubtful.front());
            if (const auto turned = static_cast<int>(6 - std::ranges::count(reading.turns, 0)); turned > 0)
                m_workspace.showStatus(tr("Turned %n photo(s) to fit the others.", nullptr, turned));
        });
    }
    return *m_photos;
}

void EntryPanel::paste()
{
    const auto state = readState(QApplication::clipboard()->text());
    if (!state) {
        m_workspace.showError(tr("The pasted text is not a cube’s state.") + "\n\n" +
                              describe(state.error()));
        return;
    }
    m_draft.replace(state->painting);
    if (!state->note.isEmpty())
        m_workspace.showStatus(state->note);
}

void EntryPanel::startAt(int position)
{
    m_net->setCurrent(position);
    m_net->setFocus();
}

Palette EntryPanel::colours() const
{
    return m_workspace.model().look().palette.symbols ? colourBlindPalette : Palette();
}

void EntryPanel::refresh()
{
    m_size->setValue(m_draft.size());
    m_swatches->showCounts(m_draft.shown(), colours());
    m_accept->setEnabled(m_draft.isComplete() && !m_draft.isImpossible());
    showDraft();
    if (std::exchange(m_shownSize, m_draft.size()) != m_draft.size())
        m_net->setCurrent(positionOf(m_draft.size(), {entryOrder.front()}));
    showFace();
}

void EntryPanel::showDraft()
{
    const Painting& painting = m_draft.shown();
    StickerMarks marks{.byPosition = true};
    for (const Colour colour : painting.colours)
        marks.marks.push_back(colour == unpainted ? Mark::Blank : Mark::None);
    for (const StateFault& fault : m_draft.faults()) {
        for (const int position : fault.stickers)
            marks.marks[position] = painting.colours[position] == unpainted ? Mark::Blank : Mark::Highlighted;
    }
    marks.set(m_verdict->pointedAt(), Mark::Target);

    const CubeState state = lookalike(painting);
    m_net->setCube(state, colours());
    m_net->setMarks(marks);
    if (m_open)
        m_overlay.show({.marks = marks, .isPicking = true, .preview = Preview{state, colours()}});
}

void EntryPanel::showFace()
{
    const int size = m_draft.size();
    const Face face = faceOf(size, m_net->current());
    const Orientation view = lookingAt(face);
    QString text = tr("%1: %2").arg(faceTitle(face), howToShow(face));
    const Colour above = m_draft.shown().colours[positionOf(size, {view(Face::U), size / 2, size / 2})];
    if (size % 2 == 1 && above != unpainted)
        text += ' ' + tr("The %1 centre is then on top.").arg(colourName(above));
    m_guidance->setText(text);
    if (m_open && std::exchange(m_shownFace, face) != face)
        m_workspace.viewport().showHeld(
            QQuaternion::fromAxes(toQt(view({1, 0, 0})), toQt(view({0, 1, 0})), toQt(view({0, 0, 1}))));
}

} // namespace cubewright
