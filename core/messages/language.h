#pragma once

#include <QStringList>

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

/// The code of the first of these locales' languages that the program speaks, or else of English.
QString languageFor(const QStringList& preferred);

/// Makes the application speak the user's language. English needs this too, or counts would read "1 move(s)".
void installLanguage();

} // namespace cubewright
