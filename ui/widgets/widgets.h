#pragma once

#include <QLabel>
#include <QToolButton>

class QPlainTextEdit;

namespace cubewright {

/// Wrapped plain text, such as guidance. Its colour is that of a palette role.
QLabel* noteLabel(const QString& text = {}, QPalette::ColorRole role = QPalette::PlaceholderText);

/// A few lines to type in, which take no more than so many characters.
QPlainTextEdit* textArea(const QString& text, int maxLength);

/// A square of a colour, for a button or a list.
QIcon swatchOf(const QColor& colour);

/// An action's text without its ellipsis and its mnemonic, which Chinese and Korean add as "(&S)".
QString plainName(const QAction& action);

/// A flat button that shows an action's icon.
QToolButton* iconButton(QAction* action);
QToolButton* iconButton(const QString& iconName, const QString& text, const std::function<void()>& trigger);

/// Lets a panel's contents scroll where the window is too low for them.
QWidget* scrolling(QWidget* contents);

/// Calls `dropped` with the local files that are dropped on a widget, and with where that was.
void acceptFileDrops(QWidget* widget, const std::function<void(const QStringList&, QPointF)>& dropped);

} // namespace cubewright
