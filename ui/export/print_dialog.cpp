#include "ui/export/print_dialog.h"

#include "ui/export/exporting.h"
#include "ui/export/printing.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/saving.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>

namespace cubewright {
namespace {

constexpr const char* paperKey = "print/paper";

} // namespace

PrintDialog::PrintDialog(Workspace& workspace)
    : PreviewDialog(tr("Print"), workspace.window()), m_workspace(workspace),
      m_look(workspace.model().look()), m_hasSquares(hasSquareStickers(shape())), m_paper(new QComboBox),
      m_page(new QSpinBox)
{
    addParts();
    addMeasures();
    addOutput("save-pdf", tr("Save as P&DF…"), [this] { savePdf(); });
    addOutput("print", tr("&Print…"), [this] { print(); });
    resize(800, 640);
    connect(&m_solving, &Job::failed, this, &PrintDialog::showFault);
    refresh();
}

PrintDialog::~PrintDialog()
{
    rememberRealPuzzle(shape(), options());
    QSettings().setValue(paperKey, m_paper->currentData());
}

void PrintDialog::addParts()
{
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    const auto add = [&](const QString& name, const QString& text, PrintPart part, int indent = 0) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setChecked(PrintParts().*part);
        auto* row = new QHBoxLayout;
        row->addSpacing(indent);
        row->addWidget(box);
        column->addLayout(row);
        m_parts.emplace_back(box, part);
        connect(box, &QCheckBox::toggled, this, [this, part] {
            m_added = part;
            refresh();
        });
        return box;
    };
    const QCheckBox* stickers = add("stickers", tr("Stic&kers for a real puzzle"), &PrintParts::stickers);
    connect(stickers, &QCheckBox::toggled,
            add("skip-plain", tr("Skip plain &faces"), &PrintParts::skipsPlainFaces, 22),
            &QWidget::setEnabled);
    add("model", tr("Paper &model to fold up"), &PrintParts::paperModel);
    QCheckBox* card = add("card", tr("&Card"), &PrintParts::card);
    if (m_workspace.model().design().card.isEmpty()) {
        card->setEnabled(false);
        card->setText(tr("Card: write one with Design > Card"));
    }
    add("solution", tr("So&lution for the receiver"), &PrintParts::solution);
    column->addSpacing(6);
    form().addRow(column);
}

void PrintDialog::addMeasures()
{
    constexpr double longest = SheetOptions::maxEdgeLength;
    const double edge = shape().edgeLength;
    form().addRow(noteLabel(
        m_hasSquares
            ? tr("Measure the longest edge of your puzzle, and one of its stickers.")
            : tr("Measure an edge of your puzzle from corner to corner, and the gap between two stickers.")));
    m_edge = addLength("edge", tr("&Edge:"), SheetOptions::minEdgeLength, longest);
    m_sticker = m_hasSquares
                    ? addLength("sticker", tr("&Sticker:"), SheetOptions::minStickerLength, longest / 2)
                    : addLength("gap", tr("Gap between &stickers:"), 0, longest / edge);
    m_radius = addLength("radius", tr("Corner &radius:"), 0, longest / 4);
    m_bleed = addLength("bleed", tr("&Bleed:"), 0, SheetOptions::maxBleed);
    m_bleed->setToolTip(tr("How far the print runs on beyond the cut line"));
    form().addRow(tr("P&aper:"), m_paper);
    form().addRow(tr("Show pa&ge:"), m_page);
    m_page->setObjectName("page");

    const SheetOptions usual = realPuzzle(shape());
    for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter})
        m_paper->addItem(QPageSize::key(paper), paper);
    m_paper->setCurrentIndex(
        std::max(0, m_paper->findData(QSettings().value(paperKey, usual.paper.id()).toInt())));
    m_edge->setValue(usual.edgeLength);
    setStickers(usual);

    connect(m_edge, &QDoubleSpinBox::valueChanged, this,
            [this](double length) { setStickers(SheetOptions::usual(shape(), length)); });
    for (QDoubleSpinBox* length : {m_edge, m_sticker, m_radius, m_bleed})
        connect(length, &QDoubleSpinBox::valueChanged, this, &PrintDialog::refresh);
    connect(m_paper, &QComboBox::currentIndexChanged, this, &PrintDialog::refresh);
    connect(m_page, &QSpinBox::valueChanged, this, &PrintDialog::refresh);
}

QDoubleSpinBox* PrintDialog::addLength(const QString& name, const QString& label, double least, double most)
{
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setSingleStep(0.5);
    box->setSuffix(tr(" mm"));
    form().addRow(label, box);
    return box;
}

SheetOptions PrintDialog::options() const
{
    const double pitch = m_edge->value() / shape().edgeLength;
    return {m_edge->value(), m_hasSquares ? m_sticker->value() : pitch - m_sticker->value(),
            m_radius->value(), m_bleed->value(),
            QPageSize(static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()))};
}

void PrintDialog::setStickers(const SheetOptions& options)
{
    m_sticker->setValue(m_hasSquares ? options.stickerLength : options.gapOn(shape()));
    m_radius->setValue(options.cornerRadius);
    m_bleed->setValue(options.bleed);
}

ExportOptions PrintDialog::exportOptions() const
{
    ExportOptions chosen{.real = options(),
                         .title = titleOf(m_workspace.document()),
                         .card = m_workspace.model().design().card};
    for (const auto& [box, part] : m_parts)
        chosen.parts.*part = box->isChecked();
    if (m_challenge && *m_challenge)
        chosen.challenge = **m_challenge;
    return chosen;
}

void PrintDialog::solve()
{
    showWaiting(tr("Finding a solution…"));
    if (m_solving.isRunning())
        return;
    m_solving.start([puzzle = m_workspace.document().puzzle(), &solvers = m_workspace.solvers()](
                        const Progress& progress) { return unsolvedChallengeOf(puzzle, solvers, progress); },
                    [this](const Result<Challenge>& found) {
                        m_challenge = found;
                        refresh();
                    });
}

void PrintDialog::refresh()
{
    const ExportOptions chosen = exportOptions();
    for (QDoubleSpinBox* length : {m_sticker, m_radius, m_bleed})
        length->setEnabled(chosen.parts.stickers);
    if (chosen.parts.solution && !chosen.challenge)
        return m_challenge ? showFault(m_challenge->error()) : solve();
    const Result<Printout> printout = Printout::of(m_look, chosen.real, chosen.printContents());
    if (!printout)
        return showFault(printout.error());

    const QSignalBlocker quiet(m_page);
    m_page->setRange(1, printout->pageCount());
    m_page->setSuffix(tr(" of %1").arg(printout->pageCount()));
    if (const std::optional<int> page = printout->firstPageOf(std::exchange(m_added, nullptr)))
        m_page->setValue(*page + 1);
    showPreview(
        [printout = *printout, page = m_page->value() - 1, paper = chosen.real.paper,
         &cache = m_workspace.atlas().cache()](QSize pixels, const Progress&) {
            return Sketch{printout.preview(
                page, paper.sizePoints().scaled(pixels, Qt::KeepAspectRatio).height(), cache)};
        },
        printout->warning());
}

void PrintDialog::print()
{
    const auto layOut = [this](const QPageSize& paper) {
        ExportOptions chosen = exportOptions();
        chosen.real.paper = paper;
        return Printout::of(m_look, chosen.real, chosen.printContents());
    };
    if (printPages(m_workspace, this, titleOf(m_workspace.document()), options().paper, m_page->maximum(),
                   layOut))
        accept();
}

void PrintDialog::savePdf()
{
    if (exportAs(m_workspace, this, "pdf", tr("PDF documents"), exportOptions()))
        accept();
}

} // namespace cubewright
