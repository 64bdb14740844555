#pragma once

#include "core/document/autosave.h"

class QMenu;

namespace cubewright {

class Workspace;

/// New, Open, Save and recent files, and all that keeps work from being lost.
class FileActions : public QObject {
    Q_OBJECT

public:
    explicit FileActions(Workspace& workspace);

    /// Each of these first offers to save what is open, and leaves it untouched if anything fails.
    void open(const QString& path);
    void openUntitled(const Puzzle& puzzle);

    /// Offers the work that a crash left behind, if there is any.
    void offerRecovery();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void askForSize();
    bool save(QString path);
    bool mayDiscard();
    void remember(const QString& path);
    void fillRecentMenu(QMenu* menu);

    Workspace& m_workspace;
    Document& m_document;
    Autosave m_autosave;
};

/// Asks for a file of this kind and has `write` write it, off the GUI thread. Tells the user how that went.
bool writeChosenFile(Workspace& workspace, QWidget* parent, const QString& kind, const QString& suggestion,
                     const std::function<Result<void>(const QString&)>& write);

/// What a document is called in titles and in the names of files that are made from it.
QString titleOf(const Document& document);

} // namespace cubewright
