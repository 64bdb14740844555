#include "ui/widgets/dialogs.h"

#include "core/picture/image.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDateTime>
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

bool confirmLoss(QWidget* parent, const QString& question, const QString& verb)
{
    const auto box = plainMessage(parent, QMessageBox::Question, question);
    box->addButton(verb, QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    box->exec();
    return box->buttonRole(box->clickedButton()) == QMessageBox::DestructiveRole;
}

} // namespace

std::unique_ptr<QMessageBox> plainMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text)
{
    auto box = std::make_unique<QMessageBox>(icon, QApplication::applicationDisplayName(), text,
                                             QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    return box;
}

void showError(QWidget* parent, const QString& sentence)
{
    plainMessage(parent, QMessageBox::Warning, sentence)->exec();
}

SaveAnswer askWhetherToSave(QWidget* parent, const QString& question)
{
    const auto box = plainMessage(parent, QMessageBox::Question, question);
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Discard)->setText(QApplication::translate("Dialogs", "&Don’t Save"));
    box->setDefaultButton(QMessageBox::Save);
    const int answer = box->exec();
    return answer == QMessageBox::Save      ? SaveAnswer::Save
           : answer == QMessageBox::Discard ? SaveAnswer::Discard
                                            : SaveAnswer::Cancel;
}

QString dateInWords(const QDateTime& date)
{
    const QLocale locale;
    return QApplication::translate("Dialogs", "%1 at %2")
        .arg(locale.toString(date.date()), locale.toString(date.time(), QLocale::ShortFormat));
}

bool confirmDeletion(QWidget* parent, const QString& question)
{
    return confirmLoss(parent, question, QApplication::translate("Dialogs", "&Delete"));
}

bool confirmReplacing(QWidget* parent, const QStringList& paths)
{
    QStringList lines{
        QApplication::translate("Dialogs", "This also writes files that already exist. Replace them?"), {}};
    for (const QString& path : paths)
        lines << QFileInfo(path).fileName();
    return confirmLoss(parent, lines.join('\n'), QApplication::translate("Dialogs", "&Replace"));
}

QStringList firstFaults(const QStringList& sentences, int shown)
{
    const int more = static_cast<int>(sentences.size()) - shown;
    return more > 0 ? sentences.first(shown)
                          << QApplication::translate("Dialogs", "%n more could not be read.", nullptr, more)
                    : sentences;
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

QString chooseTarget(QWidget* parent, const QString& title, const QString& kind, const QString& suggestion)
{
    const QString ending = '.' + QFileInfo(suggestion).suffix();
    QFileDialog dialog(parent, title, QDir(lastFolder()).filePath(suggestion), kind + " (*" + ending + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    QString path = run(dialog).value(0);
    if (path.isEmpty() || path.endsWith(ending, Qt::CaseInsensitive))
        return path;
    // Qt takes the end of a name like "gift v1.2" for a suffix, and has not asked about replacing this file.
    path += ending;
    return QFileInfo::exists(path) ? chooseTarget(parent, title, kind, path) : path;
}

QDialogButtonBox* okAndCancel(QDialog& dialog)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QString imageFilter()
{
    return QApplication::translate("Dialogs", "Images") + " (" + imageNameFilters().join(' ') + ')';
}

} // namespace cubewright
