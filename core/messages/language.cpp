#include "core/messages/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace cubewright {
namespace {

constexpr const char* languageKey = "language";

} // namespace

QList<Language> languages()
{
    return {{"en", "English"}, {"ko", "한국어"}, {"zh_CN", "简体中文"}};
}

QString chosenLanguage()
{
    return QSettings().value(languageKey).toString();
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue(languageKey, code);
}

QString languageFor(const QStringList& preferred)
{
    for (const QString& name : preferred) {
        const QLocale wanted(name);
        for (const Language& language : languages()) {
            // By script and not by country, so that Singapore gets Simplified Chinese.
            if (const QLocale own(language.code);
                own.language() == wanted.language() && own.script() == wanted.script())
                return language.code;
        }
    }
    return "en";
}

void installLanguage()
{
    const QString chosen = chosenLanguage();
    const QString code = languageFor(chosen.isEmpty() ? QLocale().uiLanguages() : QStringList(chosen));
    auto* own = new QTranslator(QCoreApplication::instance());
    if (own->load(":/translations/cubewright_" + code))
        QCoreApplication::installTranslator(own);
    auto* qt = new QTranslator(own);
    if (qt->load("qtbase_" + own->language(), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace cubewright
