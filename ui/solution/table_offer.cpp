#include "ui/solution/table_offer.h"

#include "ui/preferences/optimal_table.h"
#include "ui/preferences/preferences_dialog.h"
#include "ui/solution/navigator.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QGridLayout>
#include <QPushButton>

namespace cubewright {

TableOffer::TableOffer(Workspace& workspace, Navigator& navigator, Preferences& preferences)
    : m_workspace(workspace), m_navigator(navigator), m_cost(noteLabel({}, QPalette::WindowText)),
      m_build(new QPushButton(tr("Build the Table")))
{
    m_cost->setObjectName("table-offer");
    m_build->setObjectName("build-table");
    auto* other = new QPushButton(tr("Other Sizes…"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_cost, 0, 0, 1, 2);
    grid->addWidget(m_build, 1, 0);
    grid->addWidget(other, 1, 1);

    connect(other, &QPushButton::clicked, &preferences, &Preferences::show);
    connect(m_build, &QPushButton::clicked, this, [this, &navigator] {
        buildChosenTable(m_workspace, [this, &navigator] {
            if (isVisible())
                navigator.searchForShorter();
        });
    });
}

void TableOffer::refresh()
{
    const auto& route = m_navigator.route();
    setVisible(m_navigator.nextMove() && !route->solution().provedShortest && m_navigator.lacksTable());
    if (isHidden())
        return;
    const QString refusal = refusalOf(chosenTable(), m_workspace.solvers().store());
    m_cost->setText(tr("Finding the shortest solution of this cube needs a large table.") + ' ' +
                    (refusal.isEmpty() ? costOf(chosenTable()) : refusal));
    m_build->setEnabled(refusal.isEmpty());
}

} // namespace cubewright
