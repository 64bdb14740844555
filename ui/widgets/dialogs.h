#pragma once

#include <QDialogButtonBox>
#include <QMessageBox>
#include <memory>

namespace cubewright {

/// A message box that never takes its text for markup.
std::unique_ptr<QMessageBox> plainMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text);

void showError(QWidget* parent, const QString& sentence);

enum class SaveAnswer { Save, Discard, Cancel };
SaveAnswer askWhetherToSave(QWidget* parent, const QString& question);

/// A date and time as the user's language writes them in a sentence.
QString dateInWords(const QDateTime& date);

/// Asks before something is deleted that Undo cannot bring back.
bool confirmDeletion(QWidget* parent, const QString& question);

/// Asks before these files are replaced.
bool confirmReplacing(QWidget* parent, const QStringList& paths);

/// The first few sentences about things that could not be read, and then one that counts the rest.
QStringList firstFaults(const QStringList& sentences, int shown);

/// Existing files, from the folder that was used last. `filter` is as QFileDialog takes it.
QStringList chooseFiles(QWidget* parent, const QString& title, const QString& filter, bool several = false);
QString chooseFolder(QWidget* parent, const QString& title);

/// A file to write, with the suffix of `suggestion`. `kind` says what such files are. Empty if the user
/// cancels.
QString chooseTarget(QWidget* parent, const QString& title, const QString& kind, const QString& suggestion);

QDialogButtonBox* okAndCancel(QDialog& dialog);

/// A filter for chooseFiles().
QString imageFilter();

} // namespace cubewright
