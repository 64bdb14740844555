#include "ui/export/printing.h"

#include "ui/jobs/visible_job.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QPrintDialog>
#include <QPrinter>

namespace cubewright {

bool printPages(Workspace& workspace, QWidget* parent, const QString& title, const QPageSize& paper,
                int pageCount, const std::function<Result<Printout>(const QPageSize&)>& make)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(paper);
    printer->setDocName(title);
    QPrintDialog dialog(printer.get(), parent);
    dialog.setMinMax(1, pageCount);
    if (dialog.exec() != QDialog::Accepted)
        return false;

    // The system's dialog has the last word on the paper.
    printer->setPageOrientation(QPageLayout::Portrait);
    printer->setFullPage(true);
    const Result<Printout> sheet = make(printer->pageLayout().pageSize());
    if (!sheet) {
        workspace.showError(sheet.error());
        return false;
    }
    const auto work = [printer, sheet = *sheet](const Progress& progress) {
        const int last =
            printer->toPage() > 0 ? std::min(printer->toPage(), sheet.pageCount()) : sheet.pageCount();
        return sheet.print(*printer, std::clamp(printer->fromPage(), 1, last) - 1, last - 1, progress)
                   ? Result<void>()
                   : failure(QCoreApplication::translate("Printing", "The printer did not take the pages."));
    };
    VisibleJob::start(
        workspace.window(), QCoreApplication::translate("Printing", "Printing…"), work, [] {},
        VisibleJob::Kind::Writes);
    return true;
}

} // namespace cubewright
