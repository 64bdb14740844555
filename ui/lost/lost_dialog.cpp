#include "ui/lost/lost_dialog.h"

#include "core/cube/facelets.h"
#include "core/diagram/diagram.h"
#include "core/puzzle/cube_entry.h"
#include "core/text/move_text.h"
#include "ui/camera/camera_view.h"
#include "ui/entry/draft_look.h"
#include "ui/entry/paint_net.h"
#include "ui/entry/swatches.h"
#include "ui/solution/wording.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QShortcut>

namespace cubewright {
namespace {

constexpr int pictureSide = 200;

bool isWhole(const Painting& painting, Face face)
{
    return std::ranges::none_of(positionsOn(painting.size, face),
                                [&](int position) { return painting.colours[position] == unpainted; });
}

/// Nothing unless it is legal, and in the colour scheme that its numbers speak of.
std::optional<CubeState> cubeOf(const Painting& painting)
{
    if (painting.counts()[unpainted] > 0)
        return std::nullopt;
    const auto cube = enteredCube(painting);
    return cube && Painting::of(cube->state).colours == painting.colours ? std::optional(cube->state)
                                                                         : std::nullopt;
}

} // namespace

LostDialog::LostDialog(const CubeState& start, const Moves& moves, const Palette& palette, QWidget* parent)
    : QDialog(parent), m_size(start.size()), m_moves(moves), m_palette(palette), m_search(start, moves),
      m_draft(Draft::Sheet::blank(*cubeShape(m_size))), m_guidance(noteLabel({}, QPalette::WindowText)),
      m_net(new PaintNet(m_draft)), m_swatches(new Swatches), m_camera(new CameraView),
      m_useCamera(new QPushButton(icon("video"), tr("Use &Camera"))),
      m_outcome(noteLabel({}, QPalette::WindowText)), m_picture(new QLabel), m_caption(noteLabel())
{
    setWindowTitle(tr("I’m Lost"));
    CubeState expected = start;
    expected.apply(moves);
    m_hold = holdInWords(expected, palette);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_goOn = buttons->addButton(tr("&Go On from Here"), QDialogButtonBox::AcceptRole);
    m_goOn->setObjectName("lost-go-on");
    m_goOn->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &LostDialog::goOn);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_useCamera->setObjectName("lost-camera");
    m_useCamera->setAutoDefault(false);
    m_useCamera->setEnabled(m_size <= maxScanSize);
    connect(m_useCamera, &QPushButton::clicked, this, [this] {
        setFilming(true);
        m_camera->startCamera();
    });

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(20);
    grid->addLayout(makeEntry(), 0, 0);
    grid->addLayout(makeOutcome(), 0, 1);
    grid->addWidget(m_useCamera, 1, 0, Qt::AlignLeft);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 1);
    new QShortcut(QKeySequence::Undo, this, m_draft.stack(), &QUndoStack::undo);
    new QShortcut(QKeySequence::Redo, this, m_draft.stack(), &QUndoStack::redo);
    connect(&m_draft, &Draft::changed, this, &LostDialog::examine);
    resize(760, 520);
    examine();
    m_net->setFocus();
}

QLayout* LostDialog::makeEntry()
{
    m_guidance->setObjectName("lost-guidance");
    m_guidance->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_guidance->setAlignment(Qt::AlignTop);
    m_swatches->setShape(m_draft.shape());
    m_swatches->hideCounts();
    connect(m_net, &NetView::stickerPressed, this,
            [this](int position) { m_draft.paint(position, m_swatches->picked()); });
    connect(m_net, &NetView::stickerEntered, this,
            [this](int position) { m_draft.paint(position, m_swatches->picked(), true); });
    connect(m_net, &PaintNet::swatchTyped, m_swatches, &Swatches::pick);
    m_camera->hide();
    m_camera->setOptions({.size = m_size, .mirrored = false});
    connect(m_camera, &CameraView::cubeRead, this, &LostDialog::follow);
    connect(m_camera, &CameraView::closeWanted, this, [this] { setFilming(false); });
    connect(m_camera, &CameraView::videoEnded, this, [this] { setFilming(false); });

    auto* column = new QVBoxLayout;
    column->addWidget(m_guidance);
    column->addWidget(m_net, 1);
    column->addWidget(m_swatches);
    column->addWidget(m_camera, 1, Qt::AlignTop);
    return column;
}

QLayout* LostDialog::makeOutcome()
{
    m_outcome->setObjectName("lost-outcome");
    m_outcome->setFixedWidth(pictureSide + 60);
    m_caption->setFixedWidth(m_outcome->width());
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setAccessibleName(tr("Your cube"));
    auto* column = new QVBoxLayout;
    column->setSpacing(14);
    column->addWidget(m_outcome);
    column->addWidget(m_picture);
    column->addWidget(m_caption);
    column->addStretch(1);
    return column;
}

void LostDialog::setFilming(bool filming)
{
    for (QWidget* tool : std::initializer_list<QWidget*>{m_guidance, m_net, m_swatches})
        tool->setVisible(!filming);
    m_camera->setVisible(filming);
    m_useCamera->setEnabled(!filming);
    filming ? m_camera->setFocus() : m_net->setFocus();
}

void LostDialog::follow(const Reading& reading)
{
    if (reading.flaw == Reading::Flaw::NoCube || reading.flaw == Reading::Flaw::Misfit)
        return;
    m_draft.replace(Draft::Sheet::of(reading.painting), !std::exchange(m_isPlaced, false));
    if (m_explanation != nullptr || (m_whole && reading.isCertain()))
        setFilming(false);
    else
        m_camera->setAdvice(tr("That is not enough yet. Show another side."));
}

Painting LostDialog::inFaceColours(const Colours& swatches) const
{
    const Colours ofFaces = swatchesOfFaces(m_palette);
    Painting painting = paintingOf(m_size, swatches);
    for (Colour& colour : painting.colours)
        colour = static_cast<Colour>(std::ranges::find(ofFaces, colour) - ofFaces.begin());
    return painting;
}

void LostDialog::examine()
{
    m_isPlaced = m_isPlaced || m_draft.sheet().isBlank();
    const Painting seen = inFaceColours(m_draft.painted());
    const SlipSearch::Finding finding = m_search.find(seen, m_isPlaced);
    const bool hasWholeFace = std::ranges::any_of(allFaces, [&](Face face) { return isWhole(seen, face); });
    // Nobody is to paint a whole face of a very large cube before hearing anything.
    constexpr int plenty = 49;
    const bool isEnough = hasWholeFace || stickerCount(m_size) - seen.counts()[unpainted] >= plenty;
    m_explanation = isEnough ? finding.explanation : nullptr;
    // A whole cube that is legal is believed, however near it comes to what a slip would leave.
    m_whole = cubeOf(inFaceColours(m_draft.shown()));
    if (m_whole && m_explanation != nullptr && !isSameCube(Painting::of(*m_whole), m_explanation->painting))
        m_explanation = nullptr;

    if (m_explanation != nullptr || m_whole)
        askFor(std::nullopt);
    else if (!m_asked || isWhole(seen, *m_asked))
        askFor(finding.nextFace);
    showDraft();
    showOutcome(hasWholeFace, finding.isExplicable);
}

void LostDialog::askFor(std::optional<Face> face)
{
    const std::array requests{
        tr("Tip the top towards you, paint it, and tip it back."),
        tr("Turn the whole cube to look at its right side, paint that, and turn it back."),
        tr("Paint the face that is towards you."),
        tr("Tip the bottom towards you, paint it, and tip it back."),
        tr("Turn the whole cube to look at its left side, paint that, and turn it back."),
        tr("Turn the whole cube round, with the top still on top, and paint the back.")};
    m_asked = face;
    if (!face) {
        m_guidance->setText(m_explanation != nullptr || m_whole
                                ? tr("That is enough. To be surer, paint another face.")
                                : QString());
        return;
    }
    m_guidance->setText(m_draft.sheet().isBlank() ? m_hold + ' ' + requests[indexOf(*face)]
                                                  : requests[indexOf(*face)]);
    // Typing goes on to the next sticker after it has painted one.
    QTimer::singleShot(0, m_net, [this, face] { m_net->setCurrent(positionOf(m_size, {*face})); });
}

void LostDialog::showDraft()
{
    const Palette swatches = swatchPalette(m_draft.rules(), m_palette);
    const Preview preview = previewOf(m_draft, swatches);
    m_swatches->showCounts(m_draft.shown(), swatches);
    m_net->setPuzzle(preview.state, preview.palette);
    m_net->setMarks(marksOf(m_draft));
}

void LostDialog::showOutcome(bool hasWholeFace, bool isExplicable)
{
    const bool isFound = m_explanation != nullptr || m_whole;
    m_goOn->setEnabled(isFound);
    m_picture->setVisible(isFound);
    m_caption->setVisible(isFound);
    QStringList sentences;
    if (m_explanation != nullptr) {
        for (const Slip& slip : m_explanation->slips)
            sentences << inWords(slip);
        if (sentences.isEmpty())
            sentences << tr("Nothing went wrong: your cube matches the screen.");
    } else if (m_whole) {
        sentences << tr("That is the whole cube. The way on will be worked out afresh.");
    } else if (!hasWholeFace) {
        sentences << tr("Stop turning. One or two faces are usually enough to work out what happened.");
    } else if (!m_asked) {
        sentences << tr("These cannot be the stickers of the cube on the screen. Compare them with yours "
                        "again, or enter it in My Cube, which finds mistakes.");
    } else {
        sentences << (isExplicable ? tr("More than one slip would look like this. One more face, please.")
                                   : tr("No recent slip explains this. Check the stickers, and go on with "
                                        "the next face."));
    }
    m_outcome->setText(sentences.join("\n\n"));
    if (!isFound)
        return;
    const CubeState cube = m_explanation != nullptr ? cubeOf(m_explanation->painting).value() : *m_whole;
    QImage image = thumbnailOf(cube, m_palette, qRound(pictureSide * devicePixelRatio()));
    image.setDevicePixelRatio(devicePixelRatio());
    m_picture->setPixmap(QPixmap::fromImage(image));
    m_caption->setText(tr("Your cube should look like this.") + ' ' + holdInWords(cube, m_palette));
}

QString LostDialog::inWords(const Slip& slip) const
{
    const auto ago = static_cast<int>(m_moves.size() - slip.move);
    const std::array sentences{tr("%1: %2 went the wrong way."),
                               tr("%1: %2 was missed."),
                               tr("%1: %2 was turned twice."),
                               tr("%1: %2 was turned only half as far."),
                               tr("%1: another face was turned in place of %2."),
                               tr("%1: other layers were turned in place of %2.")};
    return sentences[std::to_underlying(slip.kind)].arg(ago == 1 ? tr("The last move")
                                                                 : tr("%n move(s) ago", nullptr, ago),
                                                        moveText(m_size, m_moves[slip.move]));
}

void LostDialog::goOn()
{
    accept();
    m_explanation != nullptr ? emit explained(*m_explanation) : emit entered(m_whole.value());
}

} // namespace cubewright
