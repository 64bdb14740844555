#pragma once

#include "core/course/course.h"

#include <QAbstractButton>

namespace cubewright {

/// A card of the course, which can be clicked. Checked, it stands out from its neighbours.
class CardView : public QAbstractButton {
public:
    enum class Style { Goal, Rule, Entry };

    CardView(const course::Card& card, Style style);

    /// One that is not clickable is still as legible as the others.
    void setClickable(bool isClickable);
    /// A small icon at the right, and what it means.
    void setBadge(const QString& iconName, const QString& meaning);

protected:
    void paintEvent(QPaintEvent* event) override;
    void nextCheckState() override {}

private:
    Style m_style;
};

} // namespace cubewright
