#include "core/text/move_finder.h"

#include "core/text/words.h"

#include <QHash>
#include <QRegularExpression>
#include <algorithm>
#include <optional>
#include <utility>

namespace cubewright {
namespace {

using Kind = Word::Kind;
using Words = std::span<const Word>;

void blank(QString& text, qsizetype start, qsizetype end)
{
    std::replace_if(text.begin() + start, text.begin() + end, [](QChar each) { return each != u'\n'; }, u' ');
}

std::ptrdiff_t countOf(Words words, Kind kind)
{
    return std::ranges::count(words, kind, &Word::kind);
}

bool hasTurnWithAmount(Words words)
{
    return std::ranges::any_of(words, [](const Word& word) { return word.isNotation() && word.hasAmount(); });
}

/// The words up to the first separator.
Words columnAt(Words words)
{
    return {words.begin(), std::ranges::find(words, Kind::Separator, &Word::kind)};
}

/// Whether a column has a run of moves that no description would.
bool hasAlgorithm(Words column)
{
    std::size_t run = 0;
    for (std::size_t index = 0; index < column.size(); ++index) {
        run = column[index].kind == Kind::Move ? run + 1 : 0;
        const bool atEdge = run == index + 1 || index + 1 == column.size();
        if (column[index].kind == Kind::Moves || run > 2 ||
            (run == 2 && (atEdge || hasTurnWithAmount(column.subspan(index - 1, 2)))))
            return true;
    }
    return false;
}

/// Whether a column that is not a label says something about the moves, and makes none.
bool isDescription(Words column)
{
    const auto moves =
        countOf(column, Kind::Move) + countOf(column, Kind::Letters) + countOf(column, Kind::Sign);
    if (hasAlgorithm(column) || hasTurnWithAmount(column) || countOf(column, Kind::Count) > 0)
        return false;
    if (moves > 0)
        return countOf(column, Kind::Prose) > countOf(column, Kind::Move);
    return countOf(column, Kind::Other) == 0 || std::ranges::any_of(column, &Word::isRemark);
}

/// Whether a column is a name, given the separator and the words that follow it.
bool isName(Words column, QStringView separator, Words rest)
{
    const bool colon = separator == u":";
    if (hasAlgorithm(column))
        return false;
    const bool pointsAtMoves = colon || separator == u">" || separator == u"=";
    if (isDescription(column) || (pointsAtMoves && std::ranges::any_of(column, &Word::isRemark)))
        return true;
    if (separator == u";" || separator[0].isLetter() ||
        std::ranges::any_of(column, [](const Word& word) { return word.text.contains(u'\''); }))
        return false;
    if (countOf(column, Kind::Note) > 0)
        return true;
    if (std::ranges::none_of(column, &Word::isNotation))
        return colon || (countOf(column, Kind::Count) == 0 && std::ranges::any_of(rest, &Word::isNotation));
    if (countOf(column, Kind::Letters) == std::ssize(column))
        return separator != u"\t" || countOf(rest, Kind::Letters) == 0;
    if (!column[0].text[0].isUpper())
        return false;

    // A name that is also a move. Before a commutator it is a setup, and before a few moves it is one of
    // them.
    const Words next = columnAt(rest);
    if (colon) {
        return next.empty() || !next[0].text.startsWith(u'[') ||
               std::ranges::none_of(next, [](const Word& word) {
                   return word.text.contains(u',') || word.text.contains(u'/');
               });
    }
    const QStringView name = column[0].text;
    return column.size() == 1 && name.size() == 1 &&
           (separator != u"\t" || QStringView(u"EFYZ").contains(name)) &&
           (next.size() > 2 || countOf(next, Kind::Moves) > 0) &&
           !hasTurnWithAmount(rest.subspan(next.size()));
}

/// The words after the names and labels that a line starts with.
Words withoutHead(Words words, int size)
{
    const std::size_t count = words.size();
    for (Words column = columnAt(words); column.size() < words.size(); column = columnAt(words)) {
        Words rest = words.subspan(column.size() + 1);
        const QStringView separator = words[column.size()].text;
        while (!rest.empty() && rest[0].kind == Kind::Separator && !column.empty())
            rest = rest.subspan(1);
        if (!isName(column, separator, rest.first(std::min<std::size_t>(rest.size(), 1000))))
            break;
        words = rest;
    }
    const Words column = columnAt(words);
    if (column.size() == words.size() && isDescription(column))
        return {};

    // A name needs no separator if it ends in a word or in a word's number, or is a number that is no
    // layer's.
    const int number = words.size() == count && column.size() > 3 && column[1].text[0].isLetter()
                           ? column[0].text.toInt()
                           : 0;
    std::size_t head = number > (size > 3 ? size : 0) ? 1 : 0;
    for (std::size_t index = head; index < column.size(); ++index) {
        if (column[index].isNotation() || column[index].kind == Kind::Count)
            break;
        if (column[index].isRemark() || (column[index].kind == Kind::Number && head == index && head > 0))
            head = index + 1;
    }
    return words.subspan(head);
}

/// The words before the descriptions that a line ends with.
Words withoutTail(Words words)
{
    std::size_t start = words.size();
    for (;; words = words.first(--start)) {
        while (start > 0 && words[start - 1].kind != Kind::Separator)
            --start;
        if (start == 0 || !isDescription(words.subspan(start)))
            break;
    }

    // Without a separator, a plain word might be a mistake. It takes a note, a comma or a wide gap.
    std::size_t end = words.size();
    for (std::size_t index = end; index-- > start + 1;) {
        const Word& word = words[index];
        const Word& before = words[index - 1];
        if (word.kind == Kind::Move || word.kind == Kind::Moves)
            break;
        const bool apart = before.text.endsWith(u',') || word.text.begin() - before.text.end() > 1;
        if ((word.kind == Kind::Note || (word.kind == Kind::Prose && apart)) &&
            isDescription(words.subspan(index, std::min<std::size_t>(words.size() - index, 100))))
            end = index;
    }
    return words.first(end);
}

/// Solvers end their answers with a length such as (20f), which on a large cube is also a move.
Words withoutLength(Words words, int size)
{
    if (words.size() < 2 || !words.back().text.startsWith(u'(') || !words.back().text.endsWith(u"f)"))
        return words;
    const int length = words.back().text.sliced(1).chopped(2).toInt();
    const Words moves = words.first(words.size() - 1);
    return length > size || (length > 0 && length == countOf(moves, Kind::Move)) ? moves : words;
}

/// Blanks a bullet, and makes separators of the backticks around code. Returns the bullet.
QString removeMarkup(QString& line)
{
    static const QRegularExpression bullet(
        R"(^[ \t]*+(\d++[.)](?!\d)|[-*+•·◦▪‣●](?=[ \t])|[•◦▪‣●]|[a-c]\)(?= )|#++(?= )))");
    static const QRegularExpression code(R"((?<![^\s(\[*|:>])(`++)([^`]*+)(`*+))");
    const QString original = line;
    for (const QRegularExpressionMatch& match : code.globalMatch(original)) {
        if (match.capturedLength(3) == 0 && match.capturedLength(1) == 1)
            continue;
        for (const int group : {1, 3})
            std::fill_n(line.begin() + match.capturedStart(group), match.capturedLength(group), u'"');
    }
    // A quotation mark that opens nothing and closes nothing is a slip for a prime or a 2.
    bool isQuoted = false;
    for (qsizetype index = line.indexOf(u'"'); index >= 0; index = line.indexOf(u'"', index + 1)) {
        if (!isQuoted && index > 0 && line[index - 1].isLetterOrNumber())
            line[index] = u'?';
        else
            isQuoted = !isQuoted;
    }
    const QRegularExpressionMatch match = bullet.match(original);
    blank(line, 0, match.capturedLength());
    return match.captured(1);
}

/// Goes through a text line by line.
class Finder {
public:
    Finder(const QString& text, int size) : m_size(size), m_notation(text.size(), u' ')
    {
        for (const QStringView line : QStringView(text).tokenize(u'\n')) {
            m_line = line.toString();
            m_lineStart = line.data() - text.data();
            readLine();
            if (lineEnd() < text.size())
                m_notation[lineEnd()] = u'\n';
        }
    }

    QStringList readings() const
    {
        if (m_choice.empty())
            return {m_notation};
        QStringList result;
        for (const std::vector<Stretch>& leftOut : m_choice) {
            result << m_notation;
            for (const auto& [start, end] : leftOut)
                blank(result.back(), start, end);
        }
        return result;
    }

private:
    enum class Entry { Step, Listed, Scramble, Case };
    using Stretch = std::pair<qsizetype, qsizetype>;

    qsizetype placeOf(const Word& word) const
    {
        return m_lineStart + (word.text.data() - m_line.constData());
    }
    qsizetype lineEnd() const { return m_lineStart + m_line.size(); }

    void readLine()
    {
        const QString bullet = m_depth == 0 ? removeMarkup(m_line) : QString();
        const std::vector<Word> all = wordsOf(m_line);
        if (bullet.startsWith(u'#') && !hasAlgorithm(all))
            return;
        const Words words = withoutLength(withoutTail(m_depth == 0 ? withoutHead(all, m_size) : all), m_size);
        if (words.empty())
            return;
        const bool isNamed = countOf({all.data(), words.data()}, Kind::Separator) < words.data() - all.data();

        const QString head = m_line.left(placeOf(words[0]) - m_lineStart);
        if (!bullet.isEmpty() && (bullet[0].isDigit() || !isNamed))
            noteEntry(Entry::Listed);
        else if (head.contains("scramble", Qt::CaseInsensitive))
            noteEntry(Entry::Scramble);
        else
            noteEntry(namesCase(head) ? Entry::Case : Entry::Step);

        for (std::size_t index = 0; index < words.size(); ++index) {
            const Word& word = words[index];
            const bool isSeparator = word.kind == Kind::Separator;
            if (isSeparator && m_depth == 0 && m_choice.empty() && index + 1 < words.size())
                noteChoice(words.subspan(index), isNamed);
            if (!isSeparator || word.text == u":" || (word.text == u"/" && m_depth > 0))
                keep(word);
        }
    }

    /// A list's entries may be separate algorithms or the steps of one. A case after a scramble is a step.
    void noteEntry(Entry entry)
    {
        if (!m_firstEntry)
            m_firstEntry = entry;
        else if (entry != Entry::Step && entry == m_firstEntry && m_choice.empty())
            m_choice = {{{m_lineStart, m_notation.size()}}, {}};
    }

    void keep(const Word& word)
    {
        const auto place = m_notation.begin() + placeOf(word);
        std::ranges::copy(word.text, place);
        // The parser would take "sexy" for four moves.
        if (word.isRemark() || word.kind == Kind::Count)
            place[word.text.size() > 2 && !word.text[0].isLetter() ? 1 : 0] = u'?';
        m_depth +=
            word.text.count(u'(') + word.text.count(u'[') - word.text.count(u')') - word.text.count(u']');
        m_depth = std::max<qsizetype>(m_depth, 0);
    }

    /// Most separators between moves only join them. `rest` begins with one.
    void noteChoice(Words rest, bool isNamed)
    {
        const QStringView separator = rest[0].text;
        const Stretch before{m_lineStart, placeOf(rest[0]) + separator.size()};
        const Stretch after{placeOf(rest[0]), lineEnd()};
        const bool isTable = isNamed && (separator == u"\t" || separator == u"|" || separator == u"\"");
        if (separator == u":" && !rest[1].text.startsWith(u'[')) {
            m_choice = {{}, {before}};
        } else if (isTable || QStringList{"or", "OR", "/", "=", "<br>", "<br/>"}.contains(separator)) {
            const auto second = std::ranges::find_if(rest, &Word::isNotation);
            const auto third = std::ranges::find(second, rest.end(), Kind::Separator, &Word::kind);
            m_choice = {{after}, {before, {third == rest.end() ? lineEnd() : placeOf(*third), lineEnd()}}};
        } else if (separator == u"|") {
            m_choice = {{after}, {}};
        }
    }

    int m_size;
    QString m_notation;
    QString m_line;
    qsizetype m_lineStart = 0;
    /// How many brackets are open. Within them, a colon and a slash are notation.
    qsizetype m_depth = 0;
    std::optional<Entry> m_firstEntry;
    /// For each of two readings, what else it leaves out.
    std::vector<std::vector<Stretch>> m_choice;
};

/// Whether a text is single moves and white space, as programs write, and so needs no search.
bool isPlain(QStringView text)
{
    int letters = 0;
    QChar previous = u' ';
    for (const QChar each : text) {
        const bool endsWord = each == u' ' || each == u'\n';
        if (QStringView(u"URFDLBxyzMES").contains(each))
            ++letters;
        else if (!endsWord && !each.isDigit() && !QStringView(u"'w-").contains(each))
            return false;
        if (letters > 1 ||
            (endsWord && !previous.isSpace() && (std::exchange(letters, 0) == 0 || previous == u'-')))
            return false;
        previous = each;
    }
    return true;
}

/// The text with a cube's move of the same length in the place of each move that only this puzzle has, such
/// as BL2, D++ or (1,-3). The search then needs to know of no other notation.
QString withStandIns(const QString& text, const PuzzleShape& shape)
{
    static const QRegularExpression candidate(
        R"(\( *+[-+]?\d++ *+, *+[-+]?\d++ *+\)|(?<![\w.])[-+]?\d++ *+, *+[-+]?\d++|(?<![A-Za-z:/])/)"
        R"(|(?<![\w.])(?![URFDLBMESxyz]w?\d*+(?![\w+-]))(?:\d++(?:-\d++)?)?[A-Za-z_]++(?:\+\+|--)?\d*+(?!\w))");
    QString result = text;
    QHash<QStringView, bool> isMove;
    for (const QRegularExpressionMatch& match : candidate.globalMatch(text)) {
        const QStringView word = QStringView(text).sliced(match.capturedStart(), match.capturedLength());
        if (!isMove.contains(word)) {
            const auto twists = shape.parse({word.utf16(), static_cast<std::size_t>(word.size())});
            isMove[word] = twists && (twists->size() < 2 || word.contains(u','));
        }
        if (!isMove[word])
            continue;
        const auto place = result.begin() + match.capturedStart();
        std::ranges::transform(word, place, [](QChar each) { return each.isLetter() ? u'w' : u'2'; });
        *place = u'R';
    }
    return result;
}

} // namespace

QString withoutComments(const QString& text)
{
    static const QRegularExpression comment(
        R"((?<!http:|https:)//[^\n]*+|/\*[\s\S]*?(?:\*/|\z(*COMMIT)(*FAIL))|(?<=\S[ \t])[ \t]*+#[ \t][^\n]*+)");
    QString plain = text;
    for (QChar& each : plain)
        each = plainCharacter(each.unicode());
    QString result = plain;
    for (const QRegularExpressionMatch& match : comment.globalMatch(plain))
        blank(result, match.capturedStart(), match.capturedEnd());
    return result;
}

QStringList findMoves(const QString& text, const PuzzleShape& shape)
{
    if (isPlain(text))
        return {text};
    const QString searched = shape.cubeSize() ? text : withStandIns(text, shape);
    QStringList readings =
        Finder(searched, std::ranges::max(shape.axes, {}, &TwistAxis::layerCount).layerCount()).readings();
    for (QString& reading : readings) {
        for (qsizetype index = 0; index < text.size(); ++index) {
            if (reading[index] == searched[index])
                reading[index] = text[index];
        }
    }
    return readings;
}

} // namespace cubewright
