#include "core/document/card.h"

#include <QCoreApplication>

namespace cubewright {
namespace {

QString labelled(const QString& label, const QString& value)
{
    return value.isEmpty() ? QString() : label.arg(value);
}

QStringList withoutBlanks(QStringList texts)
{
    texts.removeAll(QString());
    return texts;
}

} // namespace

QString Card::salutation() const
{
    return labelled(QCoreApplication::translate("Card", "To %1"), to);
}

QString Card::signature() const
{
    return labelled(QCoreApplication::translate("Card", "From %1"), from);
}

QString Card::details() const
{
    return withoutBlanks({labelled(QCoreApplication::translate("Card", "Name: %1"), name),
                          labelled(QCoreApplication::translate("Card", "Class or group: %1"), group),
                          labelled(QCoreApplication::translate("Card", "ID: %1"), id)})
        .join('\n');
}

QStringList Card::paragraphs() const
{
    return withoutBlanks({salutation(), message, signature(), details()});
}

} // namespace cubewright
