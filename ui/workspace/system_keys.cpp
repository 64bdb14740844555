#include "ui/workspace/system_keys.h"

#include "core/messages/language.h"

#include <QLocale>
#include <QOperatingSystemVersion>
#include <algorithm>

namespace cubewright {
namespace {

bool mayTypeChinese()
{
    const QStringList locales = QLocale().uiLanguages() << chosenLanguage();
    return std::ranges::any_of(locales, [](const QString& name) { return name.startsWith("zh"); }) ||
           qgetenv("XMODIFIERS").contains("fcitx");
}

} // namespace

QList<QKeySequence> unlessTaken(QList<QKeySequence> shortcuts)
{
    QList<QKeySequence> taken;
    // There Qt's Ctrl is Command, and these hide, minimise and search.
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS)
        taken = {Qt::CTRL | Qt::Key_H, Qt::CTRL | Qt::Key_M, Qt::CTRL | Qt::Key_Space};
    else if (mayTypeChinese())
        taken = {Qt::CTRL | Qt::Key_Space};
    shortcuts.removeIf([&](const QKeySequence& keys) { return taken.contains(keys); });
    Q_ASSERT(!shortcuts.isEmpty());
    return shortcuts;
}

} // namespace cubewright
