#include "core/messages/language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace cubewright {

void installLanguage()
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/translations/cubewright_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace cubewright
