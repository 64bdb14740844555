#pragma once

#include <QMessageBox>
#include <memory>

namespace cubewright {

/// A message box that never takes its text for markup.
std::unique_ptr<QMessageBox> plainMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text);

/// Existing files, from the folder that was used last. `filter` is as QFileDialog takes it.
QStringList chooseFiles(QWidget* parent, const QString& title, const QString& filter, bool several = false);
QString chooseFolder(QWidget* parent, const QString& title);

/// A file to write, with the suffix of `suggestion` unless the user types another. Empty if they cancel.
QString chooseTarget(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion);

/// A filter for chooseFiles().
QString imageFilter();

} // namespace cubewright
