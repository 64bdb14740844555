#include "ui/files/recovery.h"

#include "ui/files/file_actions.h"
#include "ui/jobs/visible_job.h"
#include "ui/widgets/dialogs.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QPushButton>

namespace cubewright {
namespace {

/// The journals that are still to be offered. They stay held for as long as anything refers to them.
class Recovery : public std::enable_shared_from_this<Recovery> {
    Q_DECLARE_TR_FUNCTIONS(Recovery)

public:
    Recovery(Workspace& workspace, FileActions& files) : m_workspace(workspace), m_files(files) {}

    void offerFrom(std::size_t index)
    {
        if (index == m_journals.size())
            return;
        const auto self = shared_from_this();
        using Work = Result<LoadedPuzzle>;
        VisibleJob::start(
            m_workspace.window(), tr("Recovering…"),
            [self, index](const Progress& progress) {
                return Result<Work>(std::in_place, self->m_journals[index].recover(progress));
            },
            [self, index](Work work) { self->ask(index, std::move(work)); });
    }

private:
    static QString question(const Result<LoadedPuzzle>& work, const QDateTime& date)
    {
        if (!work)
            return tr("Cubewright ended with unsaved changes from %1. They cannot be recovered: %2")
                .arg(dateInWords(date), work.error());
        const QString name = work->origin.path.isEmpty()
                                 ? tr("an untitled %1").arg(work->shape().title)
                                 : tr("“%1”").arg(QDir::toNativeSeparators(work->origin.path));
        return tr("Cubewright ended while %1 had unsaved changes, the last from %2. Do you want them back?")
            .arg(name, dateInWords(date));
    }

    void ask(std::size_t index, Result<LoadedPuzzle> work)
    {
        Journal& journal = m_journals[index];
        const auto box =
            plainMessage(m_workspace.window(), QMessageBox::Question, question(work, journal.date()));
        QPushButton* recover = work ? box->addButton(tr("&Recover"), QMessageBox::AcceptRole) : nullptr;
        const QPushButton* discard = box->addButton(tr("&Discard"), QMessageBox::DestructiveRole);
        QPushButton* later = box->addButton(tr("&Later"), QMessageBox::RejectRole);
        box->setEscapeButton(later);
        box->setDefaultButton(recover ? recover : later);
        box->exec();
        if (recover && box->clickedButton() == recover) {
            m_files.openUnsaved(*std::move(work),
                                [self = shared_from_this(), &journal] { journal.discard(); });
            return;
        }
        if (box->clickedButton() == discard)
            journal.discard();
        offerFrom(index + 1);
    }

    Workspace& m_workspace;
    FileActions& m_files;
    std::vector<Journal> m_journals = Journal::abandoned(recoveryRoot());
};

} // namespace

void offerRecovery(Workspace& workspace, FileActions& files)
{
    std::make_shared<Recovery>(workspace, files)->offerFrom(0);
}

} // namespace cubewright
