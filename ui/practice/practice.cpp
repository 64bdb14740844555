#include "ui/practice/practice.h"

#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace cubewright {

void PracticeTab::setOpen(bool open)
{
    if (open == m_open)
        return;
    if (layout() == nullptr) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_makeContents(*this));
    }
    m_open = open;
    emit openChanged(open);
}

Practice::Practice(Workspace& workspace)
    : QObject(&workspace), m_tabs(new QTabWidget(workspace.window())),
      m_panel(workspace.addPanel("practice-panel", tr("Practice"), Qt::LeftDockWidgetArea,
                                 [this](const Panel&) { return m_tabs; }))
{
    m_tabs->hide();
    m_tabs->setObjectName("practice-tabs");
    m_tabs->setDocumentMode(true);
    m_tabs->setTabBarAutoHide(true);
    m_tabs->tabBar()->setExpanding(true);
    m_tabs->tabBar()->setAccessibleName(tr("Practice"));
    workspace.addToggle(workspace.menu(Menu::Solve), "practice", tr("&Practice"), Qt::CTRL | Qt::Key_K,
                        m_panel);
    connect(m_panel, &Panel::openChanged, this, &Practice::refresh);
    connect(m_tabs, &QTabWidget::currentChanged, this, &Practice::refresh);
}

PracticeTab* Practice::addTab(const QString& name, const QString& title, PracticeTab::Maker makeContents)
{
    auto* tab = new PracticeTab(std::move(makeContents));
    tab->setObjectName(name);
    m_tabs->addTab(tab, title);
    return tab;
}

void Practice::open(PracticeTab* tab)
{
    m_tabs->setCurrentWidget(tab);
    m_panel->show();
}

void Practice::close()
{
    m_panel->hide();
}

void Practice::refresh()
{
    auto* current = static_cast<PracticeTab*>(m_panel->isOpen() ? m_tabs->currentWidget() : nullptr);
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (m_tabs->widget(index) != current)
            static_cast<PracticeTab*>(m_tabs->widget(index))->setOpen(false);
    }
    if (current != nullptr) {
        m_tabs->show();
        current->setOpen(true);
    }
}

} // namespace cubewright
