#pragma once

#include <QFont>
#include <QPalette>

class QPushButton;

namespace cubewright {

enum class Theme { System, Light, Dark };

/// Styles the whole application. The role Dark is the ground behind the cube, Shadow outlines controls, and
/// BrightText marks mistakes.
void applyTheme(Theme theme);

/// The large button for a task's next step.
QPushButton* leadingButton(const QString& text = {});

/// The application's font, in another size.
QFont scaledFont(double factor, bool isBold = false);

} // namespace cubewright
