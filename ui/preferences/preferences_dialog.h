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

void installPreferences(Workspace& workspace);

} // namespace cubewright
