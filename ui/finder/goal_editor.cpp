#include "ui/finder/goal_editor.h"

#include "core/puzzle/twin.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/colour_names.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QComboBox>
#include <QFormLayout>

namespace cubewright {
namespace {

constexpr const char* nothing = "nothing";

int facetUnder(const PuzzleShape& shape, const QQuaternion& rotation, Face face)
{
    const QVector3D normal = rotation * shape.facets[indexOf(face)].normal();
    return static_cast<int>(std::ranges::max_element(shape.facets, {},
                                                     [&](const Facet& facet) {
                                                         return QVector3D::dotProduct(facet.normal(), normal);
                                                     }) -
                            shape.facets.begin());
}

} // namespace

GoalEditor::GoalEditor(Workspace& workspace)
    : m_workspace(workspace), m_overlay(workspace.viewport()), m_form(new QFormLayout(this)),
      m_names(new QComboBox), m_colours(new QComboBox), m_slots(new QComboBox), m_click(new QComboBox)
{
    m_names->setObjectName("goal");
    m_colours->setObjectName("goal-colour");
    m_slots->setObjectName("goal-slot");
    m_click->setObjectName("goal-click");
    m_names->setPlaceholderText(tr("Your own"));
    m_click->addItem(tr("the piece"), std::to_underlying(Demand::Nothing));
    m_click->addItem(tr("only its place"), std::to_underlying(Demand::Orientation));
    m_click->addItem(tr("only its twist"), std::to_underlying(Demand::Place));
    m_click->setToolTip(tr("Click a piece on the puzzle to ignore it, and again to make it count"));
    m_form->setContentsMargins({});
    m_form->addRow(tr("&Goal:"), m_names);
    m_form->addRow(tr("Colour:"), m_colours);
    m_form->addRow(tr("Slot:"), m_slots);
    m_form->addRow(tr("A click ignores:"), m_click);

    for (QComboBox* box : {m_names, m_colours})
        connect(box, &QComboBox::activated, this, &GoalEditor::listSlots);
    connect(m_slots, &QComboBox::activated, this, &GoalEditor::chooseNamed);
    connect(&workspace.viewport(), &Viewport::stickerClicked, this, &GoalEditor::toggle);
}

void GoalEditor::setActive(bool active)
{
    m_isActive = active;
    showGoal();
}

void GoalEditor::reset()
{
    const PuzzleShape& shape = m_workspace.model().shape();
    const Look& look = m_workspace.model().look();
    m_names->clear();
    for (const QString& name : goalNames(shape))
        m_names->addItem(goalTitle(name), name);
    m_names->addItem(tr("Nothing yet: click the pieces"), nothing);
    m_names->setCurrentIndex(0);
    m_colours->clear();
    for (int facet = 0; layersOfTwins(shape) == 3 && facet < std::ssize(shape.facets); ++facet)
        m_colours->addItem(swatchOf(look.palette[facet]), colourNamesOf(m_workspace.model())[facet]);
    m_colours->setCurrentIndex(indexOf(Face::D));
    listSlots();
}

/// A slot is named by the two colours beside the pair or the block. Rotations that give one goal are one
/// slot.
void GoalEditor::listSlots()
{
    const PuzzleShape& shape = m_workspace.model().shape();
    const PartialGoal named = goalNamed(shape, m_names->currentData().toString()).value_or(PartialGoal());
    const bool isBlock = m_names->currentData() == "first-block";
    m_slots->clear();
    std::vector<PartialGoal> goals;
    for (int index = 0; !named.demands.empty() && index < std::ssize(shape.rotations); ++index) {
        const QQuaternion& rotation = shape.rotations[index];
        PartialGoal goal = named.rotated(shape, rotation);
        if (facetUnder(shape, rotation, Face::D) != m_colours->currentIndex() ||
            std::ranges::contains(goals, goal.demands, &PartialGoal::demands))
            continue;
        goals.push_back(std::move(goal));
        const auto word = [&](Face face) {
            return colourNamesOf(m_workspace.model()).at(facetUnder(shape, rotation, face));
        };
        const bool isLine = m_names->currentData() == "eoline";
        const bool isTwoPairs = m_names->currentData() == "xxcross";
        m_slots->addItem(isBlock      ? word(Face::L)
                         : isTwoPairs ? word(Face::F)
                                      : tr("%1 and %2").arg(word(Face::F), word(isLine ? Face::B : Face::R)),
                         index);
    }
    chooseNamed();
}

void GoalEditor::chooseNamed()
{
    const PuzzleShape& shape = m_workspace.model().shape();
    if (m_names->currentData() == nothing)
        m_goal = {std::vector(shape.pieceCount(), Demand::Nothing)};
    else
        m_goal = goalNamed(shape, m_names->currentData().toString())
                     .value()
                     .rotated(shape, shape.rotations[m_slots->currentData().toInt()]);
    showGoal();
    emit changed();
}

void GoalEditor::toggle(int position)
{
    if (!m_isActive)
        return;
    const PuzzleState& state = m_workspace.model().state();
    m_goal.demands.resize(state.shape().pieceCount(), Demand::Both);
    Demand& demand = m_goal.demands[state.shape().sticker(state.stickerAt(position)).piece];
    const auto lesser = static_cast<Demand>(m_click->currentData().toInt());
    demand = demand == lesser ? Demand::Both : lesser;
    m_names->setCurrentIndex(-1);
    m_slots->clear();
    showGoal();
    emit changed();
}

void GoalEditor::showGoal()
{
    m_form->setRowVisible(m_colours, m_slots->count() > 0);
    m_form->setRowVisible(m_slots, m_slots->count() > 1);
    if (!m_isActive)
        return m_overlay.clear();
    const PuzzleShape& shape = m_workspace.model().shape();
    StickerMarks marks;
    if (!m_goal.demands.empty()) {
        for (int sticker = 0; const bool isIgnored : m_goal.ignoredStickers(shape))
            marks.marks.push_back(m_goal.demandOf(shape.sticker(sticker++).piece) == Demand::Place
                                      ? Mark::Dimmed
                                  : isIgnored ? Mark::Blank
                                              : Mark::None);
    }
    m_overlay.show({.marks = marks, .isPicking = true});
}

} // namespace cubewright
