#include "ui/preferences/preferences_dialog.h"

#include "core/messages/language.h"
#include "core/solve/solvers.h"
#include "ui/preferences/optimal_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QGroupBox>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace cubewright {

PreferencesDialog::PreferencesDialog(const Solvers& solvers, QWidget* parent)
    : QDialog(parent), m_solvers(solvers)
{
    setWindowTitle(tr("Preferences"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeLanguageChoice());
    column->addWidget(makeTableChoice());
    column->addWidget(makeCacheList(), 1);
    column->addWidget(buttons);
    showTable();
    listCache();
    resize(500, 560);
}

QWidget* PreferencesDialog::makeLanguageChoice()
{
    auto* choice = new QComboBox;
    choice->setObjectName("language");
    choice->addItem(tr("As the system"), QString());
    for (const Language& language : languages())
        choice->addItem(language.name, language.code);
    choice->setCurrentIndex(std::max(0, choice->findData(chosenLanguage())));
    connect(choice, &QComboBox::currentIndexChanged, this,
            [choice] { chooseLanguage(choice->currentData().toString()); });

    auto* box = new QGroupBox(tr("General"));
    auto* form = new QFormLayout(box);
    form->addRow(tr("&Language:"), choice);
    form->addRow(noteLabel(tr("A new language holds from the next start.")));
    return box;
}

QWidget* PreferencesDialog::makeTableChoice()
{
    const std::array speeds{tr("for the smallest computers"), tr("the usual size"), tr("3 times as fast"),
                            tr("6 times as fast")};
    static_assert(speeds.size() + 1 == OptimalSolver::tables.size());
    m_table = new QComboBox;
    m_table->setObjectName("table-size");
    for (std::size_t index = 0; index < speeds.size(); ++index) {
        const optimal::TableSpec& table = OptimalSolver::tables[index + 1];
        m_table->addItem(tr("%1, %2").arg(sizeOf(table), speeds[index]), table.megabytes);
    }
    m_table->setCurrentIndex(m_table->findData(chosenTable().megabytes));
    connect(m_table, &QComboBox::currentIndexChanged, this, &PreferencesDialog::showTable);
    m_cost = noteLabel();
    m_cost->setObjectName("table-cost");
    m_cost->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* box = new QGroupBox(tr("Shortest Possible Solutions of the 3×3×3"));
    auto* form = new QFormLayout(box);
    form->addRow(tr("&Table size:"), m_table);
    form->addRow(m_cost);
    return box;
}

QWidget* PreferencesDialog::makeCacheList()
{
    m_cache = new QTreeWidget;
    m_cache->setAccessibleName(tr("Cached Tables"));
    m_cache->setHeaderLabels({tr("Table"), tr("Size")});
    m_cache->setRootIsDecorated(false);
    m_cache->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_cache->header()->setStretchLastSection(false);
    m_cache->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* remove = new QPushButton(tr("&Delete"));
    remove->setObjectName("delete-table");
    remove->setAutoDefault(false);
    remove->setEnabled(false);
    connect(remove, &QPushButton::clicked, this, &PreferencesDialog::deleteSelected);
    connect(m_cache, &QTreeWidget::itemSelectionChanged, remove,
            [this, remove] { remove->setEnabled(!m_cache->selectedItems().isEmpty()); });

    auto* box = new QGroupBox(tr("Cached Tables"));
    auto* grid = new QGridLayout(box);
    grid->addWidget(m_cache, 0, 0, 1, 2);
    grid->addWidget(noteLabel(tr("A deleted table is built again when it is next needed.")), 1, 0);
    grid->addWidget(remove, 1, 1);
    grid->setColumnStretch(0, 1);
    return box;
}

void PreferencesDialog::showTable()
{
    const optimal::TableSpec& table = OptimalSolver::tableWithin(m_table->currentData().toInt());
    const bool isBuilt = m_solvers.optimal().isAtHand(table);
    const QString refusal = isBuilt ? QString() : refusalOf(table, m_solvers.store());
    if (refusal.isEmpty())
        chooseTable(table);
    m_cost->setForegroundRole(refusal.isEmpty() ? QPalette::WindowText : QPalette::BrightText);
    m_cost->setText(!refusal.isEmpty() ? refusal + ' ' + tr("The size stays %1.").arg(sizeOf(chosenTable()))
                    : isBuilt          ? tr("This table is built.")
                                       : costOf(table));
}

void PreferencesDialog::listCache()
{
    m_cache->clear();
    for (const QString& name : m_solvers.store().cachedNames()) {
        const qint64 bytes = QFileInfo(m_solvers.store().pathOf(name)).size();
        new QTreeWidgetItem(m_cache, {name, locale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat)});
    }
}

void PreferencesDialog::deleteSelected()
{
    for (const QTreeWidgetItem* item : m_cache->selectedItems()) {
        if (QFile file(m_solvers.store().pathOf(item->text(0))); !file.remove() && file.exists()) {
            plainMessage(this, QMessageBox::Warning,
                         tr("“%1” cannot be deleted: %2")
                             .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()))
                ->exec();
        }
    }
    listCache();
    showTable();
}

Preferences::Preferences(Workspace& workspace) : QObject(&workspace), m_workspace(workspace)
{
    workspace.menu(Menu::Edit)->addSeparator();
    workspace
        .addAction(workspace.menu(Menu::Edit), "preferences", PreferencesDialog::tr("Pre&ferences…"),
                   Qt::CTRL | Qt::Key_Comma, [this] { show(); })
        ->setMenuRole(QAction::PreferencesRole);
}

void Preferences::show()
{
    PreferencesDialog(m_workspace.solvers(), m_workspace.window()).exec();
    emit changed();
}

} // namespace cubewright
