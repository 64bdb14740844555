#pragma once

#include <QList>
#include <QString>

namespace cubewright {

struct Language {
    /// As in the name of its file in translations/.
    QString code;
    /// In the language itself.
    QString name;
};

QList<Language> languages();

/// The code of the language that the user prefers to the system's, or an empty string.
QString chosenLanguage();
/// Holds from the next start.
void chooseLanguage(const QString& code);

/// Makes the application speak the user's language. English needs this too, or counts would read "1 move(s)".
void installLanguage();

} // namespace cubewright
