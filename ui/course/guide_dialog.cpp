#include "ui/course/guide_dialog.h"

#include "core/course/printed_guide.h"
#include "ui/export/preview_dialog.h"
#include "ui/export/printing.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/saving.h"
#include "ui/workspace/workspace.h"

#include <QComboBox>
#include <QFormLayout>

namespace cubewright {
namespace {

class GuideDialog final : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(GuideDialog)

public:
    GuideDialog(Workspace& workspace, course::Course course)
        : PreviewDialog(tr("One-Page Guide"), workspace.window()), m_workspace(workspace),
          m_course(std::move(course)), m_paper(new QComboBox)
    {
        form().addRow(noteLabel(tr("Every rule of the course, to keep beside a real cube.")));
        for (const QPageSize::PageSizeId id : {QPageSize::A4, QPageSize::Letter})
            m_paper->addItem(QPageSize::key(id), id);
        m_paper->setCurrentIndex(m_paper->findData(SheetOptions::usual(*cubeShape(3)).paper.id()));
        form().addRow(tr("P&aper:"), m_paper);
        addOutput("save-pdf", tr("Save as P&DF…"), [this] { save(); });
        addOutput("print", tr("&Print…"), [this] {
            if (printPages(m_workspace, this, windowTitle(), paper(), 1,
                           [this](const QPageSize& size) { return printedGuide(m_course, size); }))
                accept();
        });
        connect(m_paper, &QComboBox::currentIndexChanged, this, &GuideDialog::refresh);
        resize(800, 660);
        refresh();
    }

private:
    QPageSize paper() const
    {
        return QPageSize(static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()));
    }

    void refresh()
    {
        showPreview([guide = printedGuide(m_course, paper()),
                     points = paper().sizePoints()](QSize pixels, const Progress&) {
            ImageCache cache;
            return Sketch{guide.preview(0, points.scaled(pixels, Qt::KeepAspectRatio).height(), cache)};
        });
    }

    void save()
    {
        const QString path = chooseTarget(this, windowTitle(), tr("PDF documents"),
                                          cubeShape(m_course.size())->name + "-guide.pdf");
        if (path.isEmpty())
            return;
        writeAsJob(m_workspace, path, [guide = printedGuide(m_course, paper()), path](const Progress&) {
            return writeFile(path, {guide.pdf()});
        });
        accept();
    }

    Workspace& m_workspace;
    course::Course m_course;
    QComboBox* m_paper;
};

} // namespace

void showPrintedGuide(Workspace& workspace, const course::Course& course)
{
    GuideDialog(workspace, course).exec();
}

} // namespace cubewright
