#include "core/patterns/library.h"

#include "core/cube/geometry.h"

#include <QCoreApplication>
#include <QDir>
#include <QTextStream>

namespace cubewright {
namespace {

Result<QStringList> linesOf(const QString& path)
{
    constexpr qint64 mostBytes = 64 << 20;
    if (!QFile::exists(path))
        return {};
    return readFile(path, mostBytes).map([](const QByteArray& bytes) {
        return QTextStream(bytes).readAll().split('\n', Qt::SkipEmptyParts);
    });
}

std::optional<Pattern> parsed(const QString& line)
{
    const int size = line.section('\t', 0, 0).toInt();
    if (size < minSize || size > maxSize)
        return std::nullopt;
    return Pattern{size, line.section('\t', 1, 1), line.section('\t', 2).simplified()};
}

} // namespace

QList<Pattern> PatternLibrary::patterns() const
{
    QList<Pattern> result;
    for (const bool own : {true, false}) {
        for (const QString& line : linesOf(own ? m_ownPath : ":/patterns.tsv").value_or(QStringList())) {
            if (std::optional<Pattern> pattern = parsed(line)) {
                pattern->isOwn = own;
                if (!own)
                    pattern->name =
                        QCoreApplication::translate("PatternNames", qUtf8Printable(pattern->name));
                result << *pattern;
            }
        }
    }
    return result;
}

Result<void> PatternLibrary::save(const Pattern& pattern) const
{
    return replace(pattern, {QString("%1\t%2\t%3")
                                 .arg(QString::number(pattern.size), pattern.name.simplified(),
                                      pattern.moves.simplified())});
}

Result<void> PatternLibrary::remove(const Pattern& pattern) const
{
    return replace(pattern, {});
}

/// Reads the file afresh and keeps its other lines as they are: another instance, or the user, may have
/// written them.
Result<void> PatternLibrary::replace(const Pattern& pattern, const QStringList& newLines) const
{
    return linesOf(m_ownPath).and_then([&](QStringList lines) {
        lines.removeIf([&](const QString& line) {
            const std::optional<Pattern> other = parsed(line);
            return other && other->size == pattern.size && other->name == pattern.name.simplified();
        });
        QDir().mkpath(QFileInfo(m_ownPath).path());
        return writeFile(m_ownPath, {(newLines + lines).join('\n').toUtf8(), "\n"});
    });
}

} // namespace cubewright
