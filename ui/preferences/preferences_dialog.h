#pragma once

#include <QDialog>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace cubewright {

class Solvers;
class Workspace;

/// Settings that are seldom changed. Each takes effect as it is made.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(const Solvers& solvers, QWidget* parent);

private:
    QWidget* makeLanguageChoice();
    QWidget* makeTableChoice();
    QWidget* makeCacheList();
    void showTable();
    void listCache();
    void deleteSelected();

    const Solvers& m_solvers;
    QComboBox* m_table;
    QLabel* m_cost;
    QTreeWidget* m_cache;
};

/// Edit > Preferences.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(Workspace& workspace);

    void show();

signals:
    /// The dialog has closed.
    void changed();

private:
    Workspace& m_workspace;
};

} // namespace cubewright
