#pragma once

#include "core/document/change.h"

#include <QString>
#include <functional>

class QUndoStack;

namespace cubewright {

class Workspace;

/// Work that is in no file, and would go with the window.
struct UnsavedWork {
    QString question;
    /// Saves it, and calls its argument if that went well.
    std::function<void(const std::function<void()>&)> save;
};

/// Something that the user does in the studio under rules of its own, such as a timed solve. One goes on at a
/// time, and free play is the absence of any.
class Activity {
public:
    explicit Activity(Workspace& workspace);
    virtual ~Activity();
    Q_DISABLE_COPY_MOVE(Activity)

    /// Interrupts the activity that was going on.
    void begin();
    void end();
    bool isCurrent() const;

    /// The document refuses any other edit, and the user is told `refusal()`.
    virtual bool allows(Edit /*edit*/, Source /*source*/) const { return true; }
    virtual QString refusal() const { return {}; }

    /// An activity that shows a draft in place of the document has Undo and Redo work on that.
    virtual QUndoStack* draftStack() { return nullptr; }

    /// Asked when the window closes, whether or not the activity is going on.
    virtual std::optional<UnsavedWork> unsavedWork() { return {}; }

    /// Another activity has taken its place.
    virtual void interrupt() = 0;

private:
    Workspace& m_host;
};

} // namespace cubewright
