#include "ui/files/closing.h"

#include "ui/files/file_actions.h"
#include "ui/jobs/visible_job.h"
#include "ui/widgets/dialogs.h"
#include "ui/workspace/workspace.h"

#include <QEvent>
#include <QScopedValueRollback>

namespace cubewright {
namespace {

class Closing final : public QObject {
public:
    Closing(Workspace& workspace, FileActions& files)
        : QObject(&workspace), m_workspace(workspace), m_files(files)
    {
        workspace.window()->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Close)
            return false;
        if (!m_isSettled) {
            const QScopedValueRollback inEvent(m_isInEvent, true);
            VisibleJob::whenWritten(m_workspace.window(), [this] { settleFrom(0); });
        }
        event->setAccepted(std::exchange(m_isSettled, false));
        if (event->isAccepted())
            m_files.discardRecoveryCopy();
        return !event->isAccepted();
    }

private:
    /// Goes through the activities from this one on, and lastly the puzzle. A Cancel ends the walk.
    void settleFrom(qsizetype index)
    {
        if (index == m_workspace.activities().size())
            return m_files.whenSafeToReplace([this] { close(); });
        const auto next = [this, index] { settleFrom(index + 1); };
        const std::optional<UnsavedWork> work = m_workspace.activities()[index]->unsavedWork();
        const SaveAnswer answer =
            work ? askWhetherToSave(m_workspace.window(), work->question) : SaveAnswer::Discard;
        if (answer == SaveAnswer::Save)
            work->save(next);
        else if (answer == SaveAnswer::Discard)
            next();
    }

    /// If a job had to be waited for, the event has been refused by now.
    void close()
    {
        m_isSettled = true;
        if (!m_isInEvent)
            m_workspace.window()->close();
    }

    Workspace& m_workspace;
    FileActions& m_files;
    bool m_isInEvent = false;
    bool m_isSettled = false;
};

} // namespace

void installClosing(Workspace& workspace, FileActions& files)
{
    new Closing(workspace, files);
}

} // namespace cubewright
