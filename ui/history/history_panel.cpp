#include "ui/history/history_panel.h"

#include "ui/history/history_model.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/playback.h"
#include "ui/workspace/system_keys.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSlider>
#include <QTableView>

namespace cubewright {
namespace {

/// The list of entries. Selecting one row goes to that point; selecting several is for copying.
class HistoryList final : public QTableView {
    Q_DECLARE_TR_FUNCTIONS(HistoryList)

public:
    explicit HistoryList(Document& document) : m_document(document), m_rows(new HistoryModel(document, this))
    {
        setObjectName("history-list");
        setAccessibleName(tr("History"));
        setModel(m_rows);
        setSelectionBehavior(SelectRows);
        setFrameShape(NoFrame);
        setShowGrid(false);
        setWordWrap(false);
        setTabKeyNavigation(false);
        horizontalHeader()->hide();
        horizontalHeader()->setStretchLastSection(true);
        // Rows of one height keep the cost of a change the same however long the history is.
        verticalHeader()->hide();
        verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);

        setContextMenuPolicy(Qt::ActionsContextMenu);
        connect(addAction(tr("&Copy")), &QAction::triggered, this, &HistoryList::copy);
        connect(&document, &Document::changed, this, &HistoryList::follow);
        connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
            const QItemSelection chosen = selectionModel()->selection();
            if (!m_following && chosen.size() == 1 && chosen.first().height() == 1)
                m_document.seek(chosen.first().top());
        });
        follow();
    }

    QSize sizeHint() const override { return {200, 500}; }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride &&
            static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy))
            event->accept();
        return QTableView::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        event->matches(QKeySequence::Copy) ? copy() : QTableView::keyPressEvent(event);
    }

    /// A view would move to a neighbour of a selected row that goes, and that must not count as a jump.
    void rowsAboutToBeRemoved(const QModelIndex& /*parent*/, int /*start*/, int /*end*/) override
    {
        selectionModel()->reset();
    }

private:
    void follow()
    {
        const QScopedValueRollback following(m_following, true);
        const QString widest(QString::number(m_document.timeline().length()).size(), '0');
        setColumnWidth(HistoryModel::Number, fontMetrics().horizontalAdvance(widest) + 24);
        const QModelIndex index = m_rows->index(m_document.playhead(), HistoryModel::Description);
        selectionModel()->setCurrentIndex(index,
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollTo(index);
        viewport()->update();
    }

    void copy()
    {
        std::vector<int> rows;
        for (const QItemSelectionRange& range : selectionModel()->selection()) {
            for (int row = range.top(); row <= range.bottom(); ++row)
                rows.push_back(row);
        }
        std::ranges::sort(rows);
        QApplication::clipboard()->setText(m_rows->text(rows));
    }

    Document& m_document;
    HistoryModel* m_rows;
    bool m_following = false;
};

} // namespace

History::History(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_document(workspace.document()),
      m_playback(new Playback(workspace.viewport(), 0, [this] { return step(); }, &workspace))
{
    const auto end = [this] { return m_document.timeline().length(); };
    QMenu* menu = workspace.menu(Menu::Edit);
    menu->addSeparator();
    m_first = workspace.addAction(menu, "first", tr("Go to &Start"), Qt::CTRL | Qt::Key_Home,
                                  [this] { m_document.seek(0); });
    m_last = workspace.addAction(menu, "last", tr("Go to &End"), Qt::CTRL | Qt::Key_End,
                                 [this, end] { m_document.seek(end()); });
    for (const int way : {-1, 1}) {
        QAction* action = workspace.addAction(menu, way < 0 ? "previous-stage" : "next-stage",
                                              way < 0 ? tr("Pre&vious Stage") : tr("&Next Stage"),
                                              Qt::CTRL | (way < 0 ? Qt::Key_PageUp : Qt::Key_PageDown),
                                              [this, way] { m_document.seek(stageFrom(way)); });
        workspace.enableFor(action, Edit::Playhead);
    }
    m_playback->setObjectName("replay");
    m_playback->setShortcuts(unlessTaken({Qt::CTRL | Qt::Key_Space, Qt::CTRL | Qt::Key_G}));
    menu->addAction(m_playback);
    connect(m_playback, &Playback::started, this, [this, end] {
        if (m_document.playhead() == end())
            m_document.seek(0, Source::Replay);
    });
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        if (change.source != Source::Replay && change.movesPuzzle())
            m_playback->setPlaying(false);
    });
    const auto maySeek = [this] { return m_document.allows(Edit::Playhead); };
    workspace.enableWhen(m_playback, [=] { return maySeek() && end() > 0; });
    workspace.enableWhen(m_first, [=, this] { return maySeek() && m_document.playhead() > 0; });
    workspace.enableWhen(m_last, [=, this] { return maySeek() && m_document.playhead() < end(); });

    Panel* panel = workspace.addPanel("history-panel", tr("History"), Qt::RightDockWidgetArea,
                                      [this](const Panel&) { return makePanel(); });
    panel->show();
    workspace.addToggle(workspace.menu(Menu::View), "history", tr("&History"), Qt::Key_F2, panel);
}

void History::replay(std::vector<Entry> setUp, std::span<const Twist> twists)
{
    if (m_document.queue(std::move(setUp), twists, Source::Replay) && !twists.empty())
        m_playback->setPlaying(true);
}

/// Where the next stage or solve begins, forwards or backwards, or else the timeline's end.
int History::stageFrom(int way) const
{
    const Timeline& timeline = m_document.timeline();
    for (int point = m_document.playhead() + way;; point += way) {
        if (point <= 0 || point >= timeline.length() ||
            !std::holds_alternative<Twist>(timeline.entry(point - 1)))
            return point;
    }
}

bool History::step()
{
    return m_document.allows(Edit::Playhead, Source::Replay) &&
           m_document.seek(m_document.playhead() + 1, Source::Replay) &&
           m_document.playhead() < m_document.timeline().length();
}

QWidget* History::makePanel()
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("history-slider");
    slider->setAccessibleName(tr("Point in the history"));
    slider->setRange(0, 0);
    connect(slider, &QSlider::valueChanged, this, [this](int point) { m_document.seek(point); });
    connect(&m_document, &Document::changed, slider, [this, slider] {
        const QSignalBlocker quiet(slider);
        slider->setMaximum(m_document.timeline().length());
        slider->setValue(m_document.playhead());
    });

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(4, 2, 4, 2);
    controls->setSpacing(2);
    controls->addWidget(iconButton(m_playback));
    controls->addWidget(iconButton(m_first));
    controls->addWidget(slider, 1);
    controls->addWidget(iconButton(m_last));

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(new HistoryList(m_document));
    column->addLayout(controls);
    m_workspace.enableFor(panel, Edit::Playhead);
    return panel;
}

} // namespace cubewright
