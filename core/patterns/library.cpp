#include "core/patterns/library.h"

#include "core/puzzle/catalogue.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>
#include <QStringConverter>

namespace cubewright {
namespace {

enum Column { PuzzleColumn, NameColumn, MovesColumn, NotesColumn, FolderColumn };

/// A text file that can be written back byte for byte, whatever its lines hold.
struct TextFile {
    struct Line {
        QByteArray text;
        QByteArray ending;
    };

    /// The lines are UTF-8 in any case.
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    QByteArray byteOrderMark;
    std::vector<Line> lines;
};

QByteArray recoded(const QByteArray& bytes, QStringConverter::Encoding from, QStringConverter::Encoding to)
{
    if (from == to)
        return bytes;
    const QString text = QStringDecoder(from, QStringConverter::Flag::ConvertInitialBom)(bytes);
    return QStringEncoder(to)(text);
}

TextFile split(QByteArray bytes)
{
    TextFile file{QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)};
    bytes = recoded(bytes, file.encoding, QStringConverter::Utf8);
    if (const QByteArray mark = "\xef\xbb\xbf"; bytes.startsWith(mark))
        file.byteOrderMark = mark;
    // As Latin-1, each byte is one character.
    static const QRegularExpression line(R"((?!\z)([^\r\n]*)(\r\n|\r|\n|\z))");
    for (const auto& match : line.globalMatch(QString::fromLatin1(bytes), file.byteOrderMark.size()))
        file.lines.push_back({match.capturedView(1).toLatin1(), match.capturedView(2).toLatin1()});
    return file;
}

QByteArray joined(const TextFile& file)
{
    QByteArray bytes = file.byteOrderMark;
    for (const auto& [text, ending] : file.lines)
        bytes += text + ending;
    return recoded(bytes, QStringConverter::Utf8, file.encoding);
}

Result<TextFile> readLines(const QString& path)
{
    constexpr qint64 mostBytes = 64 << 20;
    return QFile::exists(path) ? readFile(path, mostBytes).transform(split) : TextFile();
}

Result<void> editLines(const QString& path, const std::function<void(std::vector<TextFile::Line>&)>& edit)
{
    return withFileLocked(path, [&] {
        return readLines(path).and_then([&](TextFile file) {
            edit(file.lines);
            return writeFile(path, {joined(file)});
        });
    });
}

/// As spreadsheets write a cell.
QString quoted(QString text)
{
    return '"' + text.replace('"', "\"\"") + '"';
}

QString unquoted(const QString& field)
{
    const QString text = field.mid(1, field.size() - 2).replace("\"\"", "\"");
    return quoted(text) == field ? text : field;
}

QString escaped(QString moves)
{
    return moves.replace('\\', "\\\\").replace('\t', "\\t").replace('\n', "\\n").replace('\r', "\\r");
}

QString unescaped(const QString& field)
{
    QStringList parts = field.split("\\\\");
    for (QString& part : parts)
        part.replace("\\t", "\t").replace("\\n", "\n").replace("\\r", "\r");
    return parts.join('\\');
}

bool isRemark(const QByteArray& line)
{
    const QByteArray text = line.trimmed();
    return text.isEmpty() || text.startsWith('#') || text.startsWith("\"#");
}

/// A cube goes by its size alone.
Result<ShapePointer> shapeIn(const QString& field)
{
    const int size = field.toInt();
    return minSize <= size && size <= maxSize ? cubeShape(size) : shapeNamed(field);
}

Result<Pattern> parsed(const QByteArray& line)
{
    if (!QByteArrayView(line).isValidUtf8())
        return failure(QCoreApplication::translate("PatternLibrary",
                                                   "It is not UTF-8. Save the file in that encoding."));
    const QStringList fields = QString::fromUtf8(line).split('\t');
    const auto field = [&](Column column) { return fields.value(column).trimmed(); };
    const Result<ShapePointer> shape = shapeIn(unquoted(field(PuzzleColumn)));
    Pattern pattern{shape.value_or(nullptr),
                    field(NameColumn),
                    unescaped(unquoted(field(MovesColumn))),
                    true,
                    line,
                    unescaped(unquoted(field(NotesColumn))).trimmed(),
                    unescaped(unquoted(field(FolderColumn))).simplified()};
    if (pattern.moves.isEmpty())
        return failure(QCoreApplication::translate("PatternLibrary",
                                                   "It needs a size, a name and moves, separated by tabs."));
    if (!shape)
        return failure(QCoreApplication::translate(
                           "PatternLibrary", "It must begin with a size from %1 to %2, or a puzzle’s name.")
                           .arg(minSize)
                           .arg(maxSize));
    // A spreadsheet quotes every cell, or those that need it. Other quotes are part of the name.
    static const QRegularExpression needsQuotes(R"([",;])");
    if (field(MovesColumn).startsWith('"') || unquoted(pattern.name).contains(needsQuotes))
        pattern.name = unquoted(pattern.name);
    pattern.name = pattern.name.simplified();
    return pattern;
}

QList<Pattern> patternsIn(const QString& path)
{
    QList<Pattern> patterns;
    for (const TextFile::Line& line : readLines(path).value_or(TextFile()).lines) {
        if (const Result<Pattern> pattern = parsed(line.text))
            patterns << *pattern;
    }
    return patterns;
}

/// Only the cells that it changes are written anew.
QByteArray editedLine(const Pattern& pattern, const QByteArray& line)
{
    QByteArrayList fields = line.split('\t');
    const bool quotesAll = fields.value(MovesColumn).startsWith('"');
    for (const auto& [column, text] : {std::pair(MovesColumn, pattern.moves),
                                       {NotesColumn, pattern.notes},
                                       {FolderColumn, pattern.folder}}) {
        if (unescaped(unquoted(QString::fromUtf8(fields.value(column)).trimmed())) == text.trimmed())
            continue;
        // A spreadsheet would take a note that begins with such a sign for a formula.
        const QString cell =
            (column != MovesColumn && QStringView(u"=+-@").contains(text.trimmed().left(1)) &&
                     !text.trimmed().isEmpty()
                 ? " "
                 : "") +
            escaped(text.trimmed());
        fields.resize(std::max<qsizetype>(fields.size(), column + 1));
        fields[column] = (quotesAll || cell.startsWith('"') ? quoted(cell) : cell).toUtf8();
    }
    return fields.join('\t');
}

QByteArray newLine(const Pattern& pattern)
{
    const QString name = pattern.name.simplified();
    const std::optional<int> size = pattern.shape->cubeSize();
    return editedLine(pattern, QString((size ? QString::number(*size) : pattern.shape->name) + '\t' +
                                       (name.startsWith('"') ? quoted(name) : name))
                                   .toUtf8());
}

} // namespace

QList<Pattern> PatternLibrary::patterns() const
{
    QList<Pattern> result = patternsIn(m_ownPath);
    for (const Pattern& pattern : patternsIn(":/patterns.tsv"))
        result << Pattern{pattern.shape,
                          QCoreApplication::translate("PatternNames", qUtf8Printable(pattern.name)),
                          pattern.moves};
    return result;
}

QStringList PatternLibrary::faults() const
{
    const Result<TextFile> file = readLines(m_ownPath);
    if (!file)
        return {file.error()};
    QStringList sentences;
    for (int number = 1; const TextFile::Line& line : file->lines) {
        if (const Result<Pattern> pattern = parsed(line.text); !pattern && !isRemark(line.text))
            sentences << QCoreApplication::translate("PatternLibrary", "Line %1: %2")
                             .arg(QString::number(number), pattern.error());
        ++number;
    }
    return sentences;
}

Result<void> PatternLibrary::saveAll(const QList<Pattern>& patterns) const
{
    return editLines(m_ownPath, [&](std::vector<TextFile::Line>& lines) {
        const QByteArray ending = lines.empty() || lines[0].ending.isEmpty() ? "\n" : lines[0].ending;
        std::vector<TextFile::Line> added;
        for (const Pattern& pattern : patterns) {
            const auto own = pattern.line.isEmpty()
                                 ? lines.end()
                                 : std::ranges::find(lines, pattern.line, &TextFile::Line::text);
            if (own == lines.end())
                added.push_back({newLine(pattern), ending});
            else
                own->text = editedLine(pattern, pattern.line);
        }
        // The newest come first, below any heading.
        const auto first = std::ranges::find_if(
            lines, [](const TextFile::Line& line) { return parsed(line.text).has_value(); });
        if (first == lines.end() && !added.empty() && !lines.empty() && lines.back().ending.isEmpty())
            lines.back().ending = ending;
        lines.insert_range(first, added);
    });
}

Result<void> PatternLibrary::remove(const Pattern& pattern) const
{
    Q_ASSERT(pattern.isOwn && !pattern.line.isEmpty());
    return editLines(m_ownPath, [&](std::vector<TextFile::Line>& lines) {
        if (const auto own = std::ranges::find(lines, pattern.line, &TextFile::Line::text);
            own != lines.end())
            lines.erase(own);
    });
}

} // namespace cubewright
