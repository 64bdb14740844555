#include "ui/patterns/sheet_dialogs.h"

#include "core/patterns/sheet.h"
#include "ui/jobs/visible_job.h"
#include "ui/patterns/saving.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLocale>
#include <QPdfWriter>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <ranges>
#include <set>

namespace cubewright {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(PatternsPanel)
};

const QMarginsF margins(15, 15, 15, 15);

/// Leaves out what the library has under the same name already, and what comes twice.
QList<Pattern> newAmong(const QList<Pattern>& patterns)
{
    const auto keyOf = [](const Pattern& pattern) {
        return std::tuple(pattern.shape->name, pattern.name, pattern.moves.simplified());
    };
    std::set known = usersLibrary().patterns() | std::views::filter(&Pattern::isOwn) |
                     std::views::transform(keyOf) | std::ranges::to<std::set>();
    QList<Pattern> result;
    for (const Pattern& pattern : patterns) {
        if (known.insert(keyOf(pattern)).second)
            result << pattern;
    }
    return result;
}

auto printing(const Workspace& workspace, const QList<Pattern>& patterns)
{
    return [patterns, design = workspace.model().design()](QPagedPaintDevice& device) {
        return printSheet(device, patterns,
                          [&](const PuzzleShape& shape) { return design.lookOf(shape).palette; });
    };
}

} // namespace

bool importSheet(Workspace& workspace, QWidget* parent)
{
    const ShapePointer shape = workspace.model().state().shapePointer();
    QDialog dialog(parent);
    dialog.setWindowTitle(Words::tr("Import a Sheet"));
    auto* text = new QPlainTextEdit;
    text->setAccessibleName(dialog.windowTitle());
    text->setPlaceholderText("PLL\nT: R U R' U' R' F R2 U' R' U' R U R' F'\nH: M2 U M2 U2 M2 U M2");
    QLabel* verdict = noteLabel();
    verdict->setObjectName("sheet-verdict");
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(noteLabel(Words::tr("Paste algorithms for the %1, each after its name on a line of its "
                                          "own. A line without moves names a folder.")
                                    .arg(shape->title),
                                QPalette::WindowText));
    column->addWidget(text, 1);
    column->addWidget(verdict);
    QDialogButtonBox* buttons = okAndCancel(dialog);
    column->addWidget(buttons);
    dialog.resize(560, 420);

    QList<Pattern> found;
    Job reading;
    const auto read = [&] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
        const auto work = [shape, pasted = text->toPlainText()](const Progress&) {
            const Sheet sheet(pasted, shape);
            return std::pair(sheet, newAmong(sheet.patterns));
        };
        reading.start(work, [&](const std::pair<Sheet, QList<Pattern>>& result) {
            found = result.second;
            QStringList lines{Words::tr("%Ln new algorithm(s)", nullptr, static_cast<int>(found.size()))};
            if (const qsizetype known = result.first.patterns.size() - found.size(); known > 0)
                lines << Words::tr("In the library already: %L1").arg(known);
            verdict->setText((lines + firstFaults(result.first.faults, 3)).join('\n'));
            verdict->setForegroundRole(result.first.faults.isEmpty() ? QPalette::PlaceholderText
                                                                     : QPalette::BrightText);
            buttons->button(QDialogButtonBox::Ok)->setEnabled(!found.isEmpty());
        });
    };
    QObject::connect(text, &QPlainTextEdit::textChanged, &reading, read);
    read();
    // A failure leaves the text where it is.
    while (dialog.exec() == QDialog::Accepted) {
        const Result<void> written = usersLibrary().saveAll(found);
        if (written)
            return true;
        showError(parent, written.error());
    }
    return false;
}

void printPatterns(Workspace& workspace, QWidget* parent, const QList<Pattern>& patterns)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageMargins(margins, QPageLayout::Millimeter);
    if (QPrintDialog(printer.get(), parent).exec() != QDialog::Accepted)
        return;
    const auto work = [printer, print = printing(workspace, patterns)](const Progress&) -> Result<void> {
        return print(*printer) ? Result<void>() : failure(Words::tr("The sheet could not be printed."));
    };
    VisibleJob::start(workspace.window(), Words::tr("Printing…"), work, [] {}, VisibleJob::Kind::Writes);
}

void savePatternsAsPdf(Workspace& workspace, QWidget* parent, const QList<Pattern>& patterns)
{
    const QString path = chooseTarget(parent, Words::tr("Save the Sheet"), Words::tr("PDF documents"),
                                      Words::tr("Algorithms") + ".pdf");
    if (path.isEmpty())
        return;
    const auto work = [path, print = printing(workspace, patterns)](const Progress&) {
        return writeFile(path, [&](QIODevice& file) {
            QPdfWriter writer(&file);
            writer.setPageSize(QPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem
                                             ? QPageSize::Letter
                                             : QPageSize::A4));
            writer.setPageMargins(margins, QPageLayout::Millimeter);
            return print(writer);
        });
    };
    VisibleJob::start(
        workspace.window(), Words::tr("Printing…"), work,
        [&workspace] { workspace.showStatus(Words::tr("Saved the sheet.")); }, VisibleJob::Kind::Writes);
}

} // namespace cubewright
