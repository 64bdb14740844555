#include "ui/shell/dialogs.h"

#include "core/picture/image.h"

#include <QApplication>
#include <QFileDialog>
#include <QSettings>

namespace cubewright {
namespace {

constexpr const char* folderKey = "files/folder";

QString lastFolder()
{
    return QSettings().value(folderKey, QDir::homePath()).toString();
}

QStringList run(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QStringList paths = dialog.selectedFiles();
    QSettings().setValue(folderKey, QFileInfo(paths.value(0)).path());
    return paths;
}

} // namespace

std::unique_ptr<QMessageBox> plainMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text)
{
    auto box = std::make_unique<QMessageBox>(icon, QApplication::applicationDisplayName(), text,
                                             QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    return box;
}

QStringList chooseFiles(QWidget* parent, const QString& title, const QString& filter, bool several)
{
    QFileDialog dialog(parent, title, lastFolder(),
                       filter + ";;" + QApplication::translate("Dialogs", "All files") + " (*)");
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    return run(dialog);
}

QString chooseFolder(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return run(dialog).value(0);
}

QString chooseTarget(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion)
{
    QFileDialog dialog(parent, title, QDir(lastFolder()).filePath(suggestion), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return run(dialog).value(0);
}

QString imageFilter()
{
    return QApplication::translate("Dialogs", "Images") + " (" + imageNameFilters().join(' ') + ')';
}

} // namespace cubewright
