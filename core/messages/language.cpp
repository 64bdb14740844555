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

void installLanguage()
{
    const QString chosen = chosenLanguage();
    auto* own = new QTranslator(QCoreApplication::instance());
    if (own->load(chosen.isEmpty() ? QLocale() : QLocale(chosen), "cubewright", "_", ":/translations") ||
        own->load(":/translations/cubewright_en"))
        QCoreApplication::installTranslator(own);
    auto* qt = new QTranslator(own);
    if (qt->load("qtbase_" + own->language(), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace cubewright
