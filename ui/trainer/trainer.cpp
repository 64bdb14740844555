#include "ui/trainer/trainer.h"

#include "core/patterns/sheet.h"
#include "ui/practice/practice.h"
#include "ui/trainer/case_grid.h"
#include "ui/trainer/drill_view.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QInputDialog>
#include <QPushButton>
#include <QSettings>
#include <QStackedLayout>

namespace cubewright {
namespace {

constexpr const char* setKey = "trainer/set";

class Trainer final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Trainer)

public:
    Trainer(Workspace& workspace, const PracticeTab& tab)
        : m_workspace(workspace), m_drill(new DrillView(workspace, m_log))
    {
        m_pages->setContentsMargins({});
        m_pages->addWidget(makeChoice());
        m_pages->addWidget(m_drill);
        (new QVBoxLayout(this))->addLayout(m_pages);
        connect(m_sets, &QComboBox::activated, this, &Trainer::showSet);
        connect(m_grid, &QListWidget::itemSelectionChanged, this, &Trainer::refresh);
        connect(m_grid, &QListWidget::currentRowChanged, this, &Trainer::refresh);
        connect(m_drill, &DrillView::stopped, this, [this] {
            m_grid->refreshTimes();
            m_pages->setCurrentIndex(0);
        });
        connect(&tab, &PracticeTab::openChanged, this, [this](bool open) {
            m_drill->stop();
            if (!open)
                return;
            // Another window may have added to it.
            m_log = TrainingLog(logPath());
            showSet();
        });
    }

    ~Trainer() override
    {
        // They refer to the log.
        delete m_drill;
        delete m_grid;
    }
    Q_DISABLE_COPY_MOVE(Trainer)

private:
    static QString logPath() { return userDataPath("training.jsonl"); }

    QPushButton* button(const char* name, const QString& text, const std::function<void()>& click)
    {
        auto* result = new QPushButton(text);
        result->setObjectName(name);
        connect(result, &QPushButton::clicked, this, click);
        return result;
    }

    QWidget* makeChoice()
    {
        m_sets->setObjectName("case-set");
        m_sets->setAccessibleName(tr("Set of cases"));
        for (const DrillSet& set : m_allSets)
            m_sets->addItem(tr("%1 (%2)").arg(set.title).arg(set.drills.size()), set.key);
        m_sets->setCurrentIndex(std::max(0, m_sets->findData(QSettings().value(setKey))));
        auto* top = new QHBoxLayout;
        top->addWidget(m_sets, 1);
        top->addWidget(button("all-cases", tr("All"), [this] { m_grid->selectAll(); }));
        top->addWidget(button("no-cases", tr("None"), [this] { m_grid->clearSelection(); }));

        m_algorithm->setObjectName("case-algorithm");
        m_algorithm->setMinimumHeight(2 * fontMetrics().lineSpacing());
        m_change = button("change-algorithm", tr("Change…"), [this] { changeAlgorithm(*m_grid->current()); });
        auto* middle = new QHBoxLayout;
        middle->addWidget(m_algorithm, 1);
        middle->addWidget(m_change);

        auto* bottom = new QHBoxLayout;
        for (const bool isReal : {false, true}) {
            m_starts << button(isReal ? "drill-real" : "drill-virtual",
                               isReal ? tr("Drill with My Cube") : tr("Drill on Screen"), [this, isReal] {
                                   m_pages->setCurrentWidget(m_drill);
                                   m_drill->start(m_grid->picked(), isReal);
                               });
            m_starts.back()->setMinimumHeight(34);
            bottom->addWidget(m_starts.back());
        }

        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins({});
        column->addLayout(top);
        column->addWidget(m_grid, 1);
        column->addLayout(middle);
        column->addLayout(bottom);
        return page;
    }

    void showSet()
    {
        QSettings().setValue(setKey, m_sets->currentData());
        m_grid->showSet(m_allSets[m_sets->currentIndex()],
                        m_workspace.model().design().lookOf(*cubeShape(3)).palette);
        refresh();
    }

    QString algorithmOf(const Drill& drill) const
    {
        return methods::cube()->format(m_log.algorithmFor(drill).value_or(drill.known->algorithm));
    }

    void refresh()
    {
        const std::optional<Drill> drill = m_grid->current();
        const bool hasAlgorithm = drill && drill->known;
        m_algorithm->setText(hasAlgorithm ? tr("%1: %2").arg(drill->name(), algorithmOf(*drill))
                                          : tr("Click a case to pick it or to drop it."));
        m_change->setVisible(hasAlgorithm);
        for (QPushButton* start : std::as_const(m_starts))
            start->setEnabled(!m_grid->selectedItems().isEmpty());
    }

    /// A refusal leaves what was typed to be mended.
    void changeAlgorithm(const Drill& drill)
    {
        QString text = algorithmOf(drill);
        for (bool isAccepted = false;;) {
            text =
                QInputDialog::getText(this, drill.name(), tr("Your algorithm, or nothing for the usual one:"),
                                      QLineEdit::Normal, text, &isAccepted);
            if (!isAccepted)
                break;
            const Result<void> kept = algorithmIn(text, *cubeShape(3)).and_then([&](const Twists& twists) {
                return m_log.setAlgorithm(drill, twists);
            });
            if (kept)
                break;
            m_workspace.showError(kept.error());
        }
        m_grid->refreshTimes();
        refresh();
    }

    Workspace& m_workspace;
    const std::vector<DrillSet> m_allSets = drillSets();
    TrainingLog m_log{logPath()};
    QStackedLayout* m_pages = new QStackedLayout;
    QComboBox* m_sets = new QComboBox;
    CaseGrid* m_grid = new CaseGrid(m_log);
    QLabel* m_algorithm = noteLabel({}, QPalette::WindowText);
    QPushButton* m_change = nullptr;
    QList<QPushButton*> m_starts;
    DrillView* m_drill;
};

} // namespace

void installTrainer(Workspace& workspace, Practice& practice)
{
    practice.addTab("trainer-tab", Trainer::tr("Trainer"),
                    [&workspace](const PracticeTab& tab) { return new Trainer(workspace, tab); });
}

} // namespace cubewright
