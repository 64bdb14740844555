#include "ui/finder/move_choice.h"

#include "core/solve/finder.h"

#include <QCheckBox>
#include <QGridLayout>

namespace cubewright {

MoveChoice::MoveChoice() : QGroupBox(tr("Moves allowed"))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 4, 2, 4);
    grid->setSpacing(2);
}

void MoveChoice::reset(const PuzzleShape& shape)
{
    for (const auto& [box, twist] : std::exchange(m_boxes, {}))
        delete box;
    const Twists usual = Finder::usualMoves(shape);
    std::vector<NamedTwist> offered = shape.namedTwists;
    std::erase_if(offered, [](const NamedTwist& named) { return named.kind == NamedTwist::Kind::Rotation; });
    for (const Twist twist : usual) {
        if (!std::ranges::contains(offered, twist, &NamedTwist::twist))
            offered.push_back({shape.nameOf(twist), NamedTwist::Kind::Outer, twist});
    }
    std::ranges::stable_sort(offered, {}, &NamedTwist::kind);

    const qsizetype widest =
        std::ranges::max(offered, {}, [](const NamedTwist& named) { return named.name.size(); }).name.size();
    const int columns = widest <= 2 ? 6 : widest <= 4 ? 4 : 3;
    int cell = 0;
    for (const NamedTwist* previous = nullptr; const NamedTwist& named : offered) {
        // Each kind begins a row.
        if (previous && previous->kind != named.kind)
            cell = (cell + columns - 1) / columns * columns;
        previous = &named;
        auto* box = new QCheckBox(named.name);
        box->setObjectName("allow-" + named.name);
        box->setChecked(std::ranges::contains(usual, named.twist));
        connect(box, &QCheckBox::toggled, this, &MoveChoice::changed);
        static_cast<QGridLayout*>(layout())->addWidget(box, cell / columns, cell % columns);
        m_boxes.emplace_back(box, named.twist);
        ++cell;
    }
}

Twists MoveChoice::moves() const
{
    Twists twists;
    for (const auto& [box, twist] : m_boxes) {
        if (box->isChecked())
            twists.push_back(twist);
    }
    return twists;
}

} // namespace cubewright
