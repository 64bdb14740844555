#include "ui/trainer/case_grid.h"

#include "core/diagram/diagram.h"
#include "core/puzzle/rewriting.h"
#include "core/timing/timed_solve.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QSettings>
#include <QStyledItemDelegate>
#include <ranges>

namespace cubewright {

using namespace methods;

namespace {

constexpr int diagramLength = 60;

/// A card, which is tinted if its case is picked and faint if not.
class CaseDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isPicked = option.state.testFlag(QStyle::State_Selected);
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        QColor tint = accent;
        tint.setAlphaF(isPicked ? 0.16F : 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(accent, 2) : QPen(Qt::NoPen));
        painter->setBrush(tint);
        painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 6, 6);
        painter->setOpacity(isPicked ? 1 : 0.4);
        const QRect inside = option.rect.adjusted(0, 5, 0, 0);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {inside.topLeft(), QSize(inside.width(), diagramLength)});
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(inside.adjusted(0, diagramLength + 1, 0, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                          index.data().toString());
        painter->restore();
    }
};

QString settingFor(const DrillSet& set)
{
    return "trainer/dropped/" + set.key;
}

PartialGoal shownOf(const Drill& drill)
{
    const QString centres = "U R F D L B ";
    const QString edges = "UF UR UB UL ";
    const QString corners = "UFR UFL UBR UBL ";
    const auto goal = [](const QString& solved, const QString& oriented = {}) {
        return goalOfPieces(*cubeShape(3), solved, oriented);
    };
    switch (drill.known ? drill.known->set->to : Milestone::Cross) {
    case Milestone::Cross: return goalNamed(*cubeShape(3), "cross").value();
    case Milestone::TwoLayers: return goalNamed(*cubeShape(3), "f2l").value();
    case Milestone::EdgesOriented: return goal(centres, edges);
    case Milestone::LastLayerOriented: return goal(centres, edges + corners);
    case Milestone::CornersPermuted: return goal(centres + corners, edges);
    case Milestone::BlocksAndCorners: return goal(corners);
    default: return {};
    }
}

} // namespace

Twists drillHolding()
{
    return twistsIn(u"z2");
}

Diagram diagramOf(const Drill& drill, const Palette& palette)
{
    const PuzzleShape& shape = *cubeShape(3);
    Diagram diagram{
        .state = shape.solved(), .palette = palette, .ignored = shownOf(drill).ignoredStickers(shape)};
    // The colours of the cube as it is held.
    for (const Face face : {Face::U, Face::R})
        std::swap(diagram.palette.colours[indexOf(face)], diagram.palette.colours[indexOf(opposite(face))]);
    if (!drill.known) {
        diagram.viewpoint = shape.homeView * QQuaternion::fromAxisAndAngle(1, 0, 0, 180);
        return diagram;
    }
    diagram.state.apply(undoing(shape, drill.known->algorithm));
    diagram.view = drill.known->set->to == Milestone::TwoLayers ? DiagramView::Solid : DiagramView::Top;
    diagram.hasArrows = drill.known->set->from == Milestone::LastLayerOriented;
    return diagram;
}

CaseGrid::CaseGrid(const TrainingLog& log) : m_log(log)
{
    setObjectName("cases");
    setAccessibleName(tr("Cases"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setSelectionMode(MultiSelection);
    setSelectionRectVisible(false);
    setItemDelegate(new CaseDelegate(this));
    connect(this, &QListWidget::itemSelectionChanged, this, &CaseGrid::remember);
}

void CaseGrid::showSet(const DrillSet& set, const Palette& palette)
{
    const QScopedValueRollback filling(m_isFilling, true);
    clear();
    m_set = set;
    const bool hasLongNames =
        std::ranges::any_of(set.drills, [](const Drill& drill) { return drill.name().size() > 9; });
    setGridSize({diagramLength + (hasLongNames ? 32 : 13),
                 diagramLength + (hasLongNames ? 3 : 2) * fontMetrics().lineSpacing() + 12});
    const QStringList dropped = QSettings().value(settingFor(set)).toStringList();
    for (const Drill& drill : set.drills) {
        const QPixmap picture = QPixmap::fromImage(
            diagramImage(diagramOf(drill, palette), qRound(diagramLength * devicePixelRatioF())));
        auto* item = new QListWidgetItem(picture, {}, this);
        item->setSizeHint(gridSize() - QSize(4, 4));
        item->setSelected(!dropped.contains(drill.key()));
    }
    refreshTimes();
}

void CaseGrid::refreshTimes()
{
    for (int row = 0; const Drill& drill : m_set.drills) {
        const std::span tries = m_log.triesOf(drill);
        const QString name =
            drill.known && drill.known->name.contains(' ') ? drill.known->name : drill.name();
        item(row)->setText(name + '\n' + m_log.usualTimeOf(drill).transform(timeText).value_or(QString()));
        QStringList lines{drill.name()};
        if (drill.known)
            lines << cube()->format(m_log.algorithmFor(drill).value_or(drill.known->algorithm));
        if (!tries.empty())
            lines << tr("Tries: %L1. Missed: %L2.")
                         .arg(tries.size())
                         .arg(std::ranges::count(tries, TrainingLog::Try()));
        item(row++)->setToolTip(lines.join('\n'));
    }
}

std::vector<Drill> CaseGrid::picked() const
{
    std::vector<Drill> drills;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->isSelected())
            drills.push_back(m_set.drills[row]);
    }
    return drills;
}

std::optional<Drill> CaseGrid::current() const
{
    return currentRow() < 0 ? std::nullopt : std::optional(m_set.drills[currentRow()]);
}

void CaseGrid::remember()
{
    if (m_isFilling)
        return;
    QStringList dropped;
    for (int row = 0; row < count(); ++row) {
        if (!item(row)->isSelected())
            dropped << m_set.drills[row].key();
    }
    QSettings().setValue(settingFor(m_set), dropped);
}

} // namespace cubewright
