#include "ui/patterns/saving.h"

#include "ui/widgets/dialogs.h"

#include <QCoreApplication>
#include <QInputDialog>

namespace cubewright {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(PatternsPanel)
};

} // namespace

PatternLibrary usersLibrary()
{
    return PatternLibrary(userDataPath("algorithms.tsv"));
}

std::optional<Pattern> saveToLibrary(QWidget* parent, const Pattern& pattern)
{
    const QString name = QInputDialog::getText(parent, Words::tr("Save to Library"), Words::tr("Name:"),
                                               QLineEdit::Normal, pattern.name)
                             .simplified()
                             .left(Pattern::maxNameLength);
    if (name.isEmpty())
        return std::nullopt;
    // Another window may have taken the name. Of several that have it, this one is meant.
    const PatternLibrary library = usersLibrary();
    QList<Pattern> namesakes = library.patterns();
    namesakes.prepend(pattern);
    namesakes.removeIf([&](const Pattern& other) {
        return !other.isOwn || *other.shape != *pattern.shape || other.name != name;
    });
    if (!namesakes.isEmpty() &&
        !confirmDeletion(
            parent,
            Words::tr("You already have an algorithm called “%1”. Delete it and save this one?").arg(name)))
        return std::nullopt;
    Pattern saved = namesakes.value(0, {pattern.shape, name});
    saved.moves = pattern.moves;
    saved.notes = pattern.notes;
    saved.folder = pattern.folder;
    const Result<void> written = library.save(saved);
    if (!written)
        showError(parent, written.error());
    return written ? std::optional(saved) : std::nullopt;
}

} // namespace cubewright
