#include "core/text/words.h"

#include <QRegularExpression>
#include <algorithm>

namespace cubewright {
namespace {

using Kind = Word::Kind;

QRegularExpression pattern(const QString& text)
{
    return QRegularExpression(text, QRegularExpression::ExtendedPatternSyntaxOption);
}

const char* const caseName = R"(
    [A-Z][a-d]?[-\ ]?(?i:perm(?:utation)?|shape|case)s? | [AJNRU][ab] | G[a-d]
    | (?i:oll|pll|case)[-\ ]?\#?\d{1,3}[a-z]?)";

/// The next word. Its groups are a separator, a note, and a short bracket that may be a note.
const char* const nextWord = R"(
    ( [:=|\t;"“”«»—→←⇒] | [-=]?>+ | <-+ | <br/?> | \*\*+ | (?<![^\s:|])(?:-+|/)(?![^\s:|])
      | (?<=[a-z]{3}|[A-Z][a-d])-(?=\ ) | \b(?:or|OR|[Tt]hen|AUF:?|[Ss]ol(?:ution|ve):)(?!\w) )
    | ( %1
      | (?i:f2l|[a-z]{0,3}[oezmpc]ll|lse|l[46]e|eo|oh|dn[fs]|ao\d+|(?:anti-?)?sune|x*cross|scramble|set-?up)
      | (?i:case)\ [A-Z]$ | \#\d+ | \d{1,3}(?:[x*]\d{1,3}){1,2}                 # names
      | (?i:\d{1,4}\ ?(?:[hqsef]tm|obtm|moves?|turns?)) | \d{1,3}(?:q\*?|[fhs]\*) # lengths
      | (?:https?://|www\.)\S+ | !\[[^\]]{0,200}\]\([^)\s]{0,200}\)               # addresses and images
      | @?\d{4}-\d\d-\d\d | \(?(?:DNF\(|@)? (?:\d{1,2}:){0,2}\d{1,4}[.:]\d{1,3}   # dates and times
        (?:s|\+2?)? \)? (?:=[\d.:+]{1,200})? (?:\[[^\]]{0,200}\])? \)?
      ) (?![^\s,:;.=|"*(\[\p{Lo}-] | -\w)
    | ( [(\[][^()\[\]]{1,80}[)\]] ) (?![^\s,:;.|"*(\[])
    | \p{Lo}++
    | \(? (?: [^\s:=|;"“”«»—→←⇒<>*(\p{Lo}-]++ | (?<![\w'])\( | -(?!>) | \*(?!\*) | <(?!-|br) )++
    | \S)";

bool isOnly(QStringView text, QStringView characters)
{
    return std::ranges::all_of(text, [&](QChar each) { return characters.contains(each); });
}

bool isProse(QStringView text)
{
    // Moves spell some words, such as "sexy". A word that has a move stuck to it is not passed over.
    static const QRegularExpression prose = pattern(R"(
        ^[(\[]*+ (?! [URFDLB]w | \w{3}['\d](?!s) | .*[URFDLB]['2](?!s) | .*[^\w'][URFDLBMESxyz]w?['\d]*\W*$
                   | (?i:inver[st]|revers|mirror|undo)\w*\W*$ )
        (?: (?:\w{1,2}-)? (?=[A-Za-z]*[aceghjknopqt] | [A-Z][a-z]{3}) [A-Za-z][a-z]{2} | [A-Z]'s\b
          | (?=(?:[A-Z]*[ACGHIJKNOPQTVW]){2})[A-Z]{3,}\W*$ | [HQSE]TM | TPS
          | (?:a|an|as|at|[Dd]o|[Ii][fnst]|go|no|on|to|up)\W*$ | \p{Lo} | \p{L}*[^\P{L}\x00-\x7f]\p{L}{2} ))");
    return text.size() < 100 && prose.match(text.toString()).hasMatch();
}

Kind kindOf(QStringView text)
{
    static const QRegularExpression count(R"(^\W*(?:twice|thrice|times|repeat\w*)\W*$|^\(x[3-9]\)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    constexpr QStringView moveLetters = u"URFDLBurfdlbMESmesxyzXYZ";
    const auto letters = std::ranges::count_if(text, [&](QChar each) { return moveLetters.contains(each); });
    const bool notation = isOnly(text, u"URFDLB'2urfdlbwMESmesxyzXYZvi013456789`()[],.*^+/-");
    if (text.size() > 3 && text.toString().contains(count))
        return Kind::Count;
    if ((letters > 1 || !notation) && isProse(text))
        return Kind::Prose;
    if (!notation)
        return Kind::Other;
    if (letters > 0)
        return letters == 1 ? Kind::Move : Word{Kind::Moves, text}.hasAmount() ? Kind::Moves : Kind::Letters;
    if (isOnly(text, u".,"))
        return Kind::Stop;
    if (text.front().isDigit())
        return Kind::Number;
    return isOnly(text, u"0123456789'`()[],.*^+/") ? Kind::Sign : Kind::Other;
}

/// Whether what stands in brackets is a remark, a time or a length, rather than moves with a mistake.
bool isNote(const QString& inside)
{
    static const QRegularExpression lengths =
        pattern(R"(^(?!\d+f$) (?: [\ ,/]*+ \d++ (?i:\ ?[hqsef]tm | [fhqs] | \ ?\p{Lo}+)? \*? )++ \ *$)");
    if (inside.contains(lengths))
        return true;
    int remarks = 0;
    int moves = 0;
    for (const Word& word : wordsOf(inside)) {
        remarks += word.isRemark() || word.text == u"AUF" ? 1 : 0;
        moves += word.kind == Kind::Move ? 1 : 0;
        if (word.kind == Kind::Count || (word.isNotation() && word.hasAmount()))
            return false;
    }
    return remarks > moves;
}

} // namespace

bool Word::hasAmount() const
{
    return std::ranges::any_of(text,
                               [](QChar each) { return each.isDigit() || each == u'\'' || each == u'`'; });
}

std::vector<Word> wordsOf(const QString& line)
{
    static const QRegularExpression next = pattern(QString(nextWord).arg(caseName));
    std::vector<Word> words;
    const auto add = [&](Kind kind, qsizetype start, qsizetype length) {
        words.push_back({kind, QStringView(line).sliced(start, length)});
    };
    for (const QRegularExpressionMatch& match : next.globalMatch(line)) {
        const qsizetype start = match.capturedStart();
        const QStringView text = match.capturedView();
        if (match.hasCaptured(1)) {
            add(Kind::Separator, start, text.size());
        } else if (match.hasCaptured(2) ||
                   (match.hasCaptured(3) && isNote(text.chopped(1).sliced(1).toString()))) {
            add(Kind::Note, start, text.size());
        } else {
            for (const QStringView part : text.tokenize(u' ', Qt::SkipEmptyParts))
                add(kindOf(part), start + (part.data() - text.data()), part.size());
        }
    }
    return words;
}

bool namesCase(const QString& text)
{
    static const QRegularExpression name =
        pattern(QString(R"(\b(?:%1)\b | ^\W*[AEFHTVYZ]\W*$)").arg(caseName));
    return text.contains(name);
}

} // namespace cubewright
