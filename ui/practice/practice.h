#pragma once

#include "core/timing/timed_solve.h"

#include <QWidget>
#include <functional>

class QTabWidget;

namespace cubewright {

class Panel;
class Workspace;

/// A tab of the Practice panel. Its contents are made when it is first opened.
class PracticeTab : public QWidget {
    Q_OBJECT

public:
    using Maker = std::function<QWidget*(const PracticeTab&)>;

    explicit PracticeTab(Maker makeContents) : m_makeContents(std::move(makeContents)) {}

    /// Whether the panel is open on this tab.
    bool isOpen() const { return m_open; }
    void setOpen(bool open);

signals:
    /// The contents hear of their first opening too. One tab closes before the next opens.
    void openChanged(bool open);

private:
    Maker m_makeContents;
    bool m_open = false;
};

/// The Practice entry: one panel, with a tab for each of a speedcuber's tools.
class Practice : public QObject {
    Q_OBJECT

public:
    explicit Practice(Workspace& workspace);

    /// `name` is the tab's object name.
    PracticeTab* addTab(const QString& name, const QString& title, PracticeTab::Maker makeContents);

    void open(PracticeTab* tab);
    void close();
    /// Asks for the solve to be shown again, by whichever tab does that.
    void replay(const Recording& solve) { emit replayWanted(solve); }

signals:
    void replayWanted(const cubewright::Recording& solve);

private:
    void refresh();

    QTabWidget* m_tabs;
    Panel* m_panel;
};

} // namespace cubewright
