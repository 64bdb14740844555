#include "core/messages/notation_messages.h"

#include <QCoreApplication>
#include <QLocale>

namespace cubewright {
namespace {

class NotationMessages {
    Q_DECLARE_TR_FUNCTIONS(NotationMessages)

public:
    static QString cause(const NotationFault& fault, const QString& culprit, const QString& puzzle)
    {
        using enum NotationFault::Kind;
        const QString first = shortened(QString::fromStdU16String(fault.readings[0]));
        const QString second = shortened(QString::fromStdU16String(fault.readings[1]));
        switch (fault.kind) {
        case NotAMove: return tr("“%1” is not a move.").arg(culprit);
        case NoSuchLayer: return tr("“%1” names layers that a %2 does not have.").arg(culprit, puzzle);
        case NoMiddleLayer: return tr("“%1” turns the middle layer, and a %2 has none.").arg(culprit, puzzle);
        case HalfTurnsOnly:
            return tr("“%1” is a quarter turn, and that side of a %2 turns only by halves.")
                .arg(culprit, puzzle);
        case Blocked: return tr("“%1” is blocked: a piece lies across the cut.").arg(culprit);
        case UnclosedBracket: return tr("“%1” is never closed.").arg(culprit);
        case StrayBracket: return tr("“%1” has no opening bracket to match.").arg(culprit);
        case Ambiguous:
            return tr("This may mean “%1” or “%2”. Write the one that you mean.").arg(first, second);
        case TooManyMoves:
            return tr("This is more than the limit of %1 moves.").arg(QLocale().toString(qint64{maxMoves}));
        case TooDeep: return tr("Brackets are nested more than %1 deep.").arg(maxBracketDepth);
        }
        return {};
    }

    static QString located(const QString& cause, QStringView before)
    {
        const QString line = QString::number(before.count(u'\n') + 1);
        const QString column = QString::number(before.size() - before.lastIndexOf(u'\n'));
        return before.contains(u'\n') ? tr("Line %1, character %2: %3").arg(line, column, cause)
                                      : tr("Character %1: %2").arg(column, cause);
    }

    static QString shortened(const QString& text)
    {
        constexpr qsizetype longest = 160;
        return text.size() > longest ? text.left(longest) + u'…' : text;
    }
};

} // namespace

QString describe(const NotationFault& fault, const QString& text, int size)
{
    return describe(fault, text, sizeName(size));
}

QString describe(const NotationFault& fault, const QString& text, const QString& puzzle)
{
    const auto start = static_cast<qsizetype>(fault.start);
    const QString culprit =
        NotationMessages::shortened(text.mid(start, static_cast<qsizetype>(fault.length)));
    const QString cause = NotationMessages::cause(fault, culprit, puzzle);
    const bool isOfAll =
        fault.kind == NotationFault::Kind::Ambiguous && fault.length == static_cast<std::size_t>(text.size());
    return isOfAll ? cause : NotationMessages::located(cause, QStringView(text).left(start));
}

QString sizeName(int size)
{
    return QString("%1×%1×%1").arg(size);
}

} // namespace cubewright
