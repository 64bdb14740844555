#include "ui/export/print_dialog.h"

#include "ui/export/exporting.h"
#include "ui/jobs/visible_job.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/saving.h"
#include "ui/workspace/workspace.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace cubewright {
namespace {

constexpr const char* paperKey = "print/paper";

} // namespace

PrintDialog::PrintDialog(Workspace& workspace)
    : QDialog(workspace.window()), m_workspace(workspace), m_look(workspace.model().look()),
      m_hasSquares(hasSquareStickers(shape())), m_paper(new QComboBox), m_page(new QSpinBox),
      m_warning(noteLabel({}, QPalette::BrightText)), m_preview(new QLabel)
{
    setWindowTitle(tr("Print Stickers"));
    m_warning->setObjectName("warning");
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview->setBackgroundRole(QPalette::Dark);
    m_preview->setAutoFillBackground(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_outputs = {buttons->addButton(tr("Save as P&DF…"), QDialogButtonBox::ActionRole),
                 buttons->addButton(tr("&Print…"), QDialogButtonBox::AcceptRole)};
    m_outputs[0]->setObjectName("save-pdf");
    connect(m_outputs[0], &QPushButton::clicked, this, &PrintDialog::savePdf);
    connect(buttons, &QDialogButtonBox::accepted, this, &PrintDialog::print);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->addLayout(makeSettings(), 0, 0);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnMinimumWidth(0, 280);
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(14);
    resize(800, 650);

    connect(&m_drawing, &Job::failed, m_warning, &QLabel::setText);
}

PrintDialog::~PrintDialog()
{
    rememberRealPuzzle(shape(), options());
    QSettings().setValue(paperKey, m_paper->currentData());
}

void PrintDialog::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

QLayout* PrintDialog::makeSettings()
{
    auto* form = new QFormLayout;
    form->setSpacing(8);
    constexpr double longest = SheetOptions::maxEdgeLength;
    const double edge = shape().edgeLength;
    form->addRow(noteLabel(
        m_hasSquares
            ? tr("Measure the longest edge of your puzzle, and one of its stickers.")
            : tr("Measure an edge of your puzzle from corner to corner, and the gap between two stickers.")));
    m_edge = addLength(form, "edge", tr("&Edge:"), SheetOptions::minEdgeLength, longest);
    m_sticker = m_hasSquares
                    ? addLength(form, "sticker", tr("&Sticker:"), SheetOptions::minStickerLength, longest / 2)
                    : addLength(form, "gap", tr("Gap between &stickers:"), 0, longest / edge);
    m_radius = addLength(form, "radius", tr("Corner &radius:"), 0, longest / 4);
    m_bleed = addLength(form, "bleed", tr("&Bleed:"), 0, SheetOptions::maxBleed);
    m_bleed->setToolTip(tr("How far the print runs on beyond the cut line"));
    form->addRow(tr("P&aper:"), m_paper);
    form->addRow(tr("Show pa&ge:"), m_page);
    form->addRow(m_warning);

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
    return form;
}

QDoubleSpinBox* PrintDialog::addLength(QFormLayout* form, const QString& name, const QString& label,
                                       double least, double most)
{
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setSingleStep(0.5);
    box->setSuffix(tr(" mm"));
    form->addRow(label, box);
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

Result<StickerSheet> PrintDialog::sheetFor(const SheetOptions& options) const
{
    return StickerSheet::of(m_look, options, titleOf(m_workspace.document()));
}

void PrintDialog::refresh()
{
    const Result<StickerSheet> sheet = sheetFor(options());
    m_warning->setText(sheet ? sheet->blurWarning() : sheet.error());
    m_preview->setEnabled(sheet.has_value());
    for (QPushButton* button : std::as_const(m_outputs))
        button->setEnabled(sheet.has_value());
    if (!sheet)
        return;
    const QSignalBlocker quiet(m_page);
    m_page->setRange(1, sheet->pageCount());
    m_page->setSuffix(tr(" of %1").arg(sheet->pageCount()));
    m_isStale = m_drawing.isRunning();
    if (m_isStale)
        return;
    const QSizeF room = (m_preview->size() - QSize(24, 24)).expandedTo({50, 50}) * devicePixelRatioF();
    const int height =
        qRound(options().paper.size(QPageSize::Point).scaled(room, Qt::KeepAspectRatio).height());
    m_drawing.start(
        [sheet = *sheet, page = m_page->value() - 1, height, &cache = m_workspace.atlas().cache()](
            const Progress&) { return sheet.preview(page, height, cache); },
        [this](const QImage& image) {
            QPixmap page = QPixmap::fromImage(image);
            page.setDevicePixelRatio(devicePixelRatioF());
            m_preview->setPixmap(page);
            if (std::exchange(m_isStale, false))
                refresh();
        });
}

void PrintDialog::print()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(options().paper);
    printer->setDocName(titleOf(m_workspace.document()));
    QPrintDialog dialog(printer.get(), this);
    dialog.setMinMax(1, m_page->maximum());
    if (dialog.exec() != Accepted)
        return;

    // The system's dialog has the last word on the paper.
    printer->setPageOrientation(QPageLayout::Portrait);
    printer->setFullPage(true);
    SheetOptions chosen = options();
    chosen.paper = printer->pageLayout().pageSize();
    const Result<StickerSheet> sheet = sheetFor(chosen);
    if (!sheet) {
        m_workspace.showError(sheet.error());
        return;
    }
    const auto work = [printer, sheet = *sheet](const Progress& progress) {
        const int last =
            printer->toPage() > 0 ? std::min(printer->toPage(), sheet.pageCount()) : sheet.pageCount();
        return sheet.print(*printer, std::clamp(printer->fromPage(), 1, last) - 1, last - 1, progress)
                   ? Result<void>()
                   : failure(tr("The printer did not take the pages."));
    };
    VisibleJob::start(m_workspace.window(), tr("Printing…"), work, [] {}, VisibleJob::Kind::Writes);
    accept();
}

void PrintDialog::savePdf()
{
    if (exportAs(m_workspace, this, "pdf", tr("PDF documents"), {.real = options()}))
        accept();
}

} // namespace cubewright
