#include "core/text/puzzle_state_text.h"

#include "core/text/state_text.h"
#include <QCoreApplication>
#include <QRegularExpression>

namespace cubewright {
namespace {

class Messages {
    Q_DECLARE_TR_FUNCTIONS(StateText)
};

/// The swatches that a text names, by the facet of the label before them.
Result<std::vector<Colours>> runsIn(QString text, const EntryRules& rules)
{
    static const QRegularExpression part(R"(([^\W_]{1,2}+|(?i:state))['"]? *+[:=]|[^\s,;'"“”`\[\]()|/+-])");
    QString letters;
    for (const EntryRules::Swatch& swatch : rules.swatches())
        letters += QLatin1Char(swatch.letter);
    for (QChar& each : text)
        each = plainCharacter(each.unicode());
    const std::vector<Facet>& facets = rules.chart()->facets;
    std::vector<Colours> runs(facets.size());
    std::size_t facet = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        const auto labelled = std::ranges::find(facets, match.captured(1).toUpper(), &Facet::name);
        const qsizetype swatch = letters.indexOf(match.capturedView(), 0, Qt::CaseInsensitive);
        if (labelled != facets.end()) {
            facet = labelled - facets.begin();
        } else if (swatch >= 0) {
            runs[facet].push_back(static_cast<std::uint8_t>(swatch));
        } else if (match.capturedLength(1) <= 2) {
            return failure(
                Messages::tr("Character %1, “%2”, is not a sticker’s letter. Use %3.")
                    .arg(QString::number(match.capturedStart() + 1), match.captured().left(20), letters));
        }
    }
    return runs;
}

Colours joined(const std::vector<Colours>& runs)
{
    Colours colours;
    for (const Colours& run : runs)
        colours.insert(colours.end(), run.begin(), run.end());
    return colours;
}

QString describe(const EntryRules::Finding& finding, const PuzzleShape& chart)
{
    constexpr qsizetype most = 12;
    QStringList names;
    for (const int sticker : finding.stickers) {
        const Facet& facet = chart.facets[chart.facetOf(sticker)];
        names << QString("%1:%2").arg(facet.name).arg(sticker - facet.firstSticker + 1);
    }
    if (names.size() > most)
        names = names.first(most) << "…";
    return names.isEmpty()
               ? finding.sentence
               : Messages::tr("%1 Stickers (face:number): %2.").arg(finding.sentence, names.join(u' '));
}

} // namespace

Result<Colours> readColours(const QString& text, const PuzzleShape& shape)
{
    const int count = shape.entryRules().chart()->stickerCount();
    return runsIn(text, shape.entryRules())
        .transform(joined)
        .and_then([&](const Colours& colours) -> Result<Colours> {
            if (std::ssize(colours) == count)
                return colours;
            return failure(
                Messages::tr("The length is wrong: a state of the %1 has %2 letters, and this has %3.")
                    .arg(shape.title, QString::number(count), QString::number(colours.size())));
        });
}

Result<PuzzleState> readState(const QString& text, const PuzzleShape& shape)
{
    return readColours(text, shape).and_then([&](const Colours& colours) -> Result<PuzzleState> {
        const EntryRules::Verdict verdict = shape.entryRules().examine(colours);
        if (verdict.state)
            return *verdict.state;
        constexpr std::size_t most = 4;
        QStringList causes;
        for (const EntryRules::Finding& finding :
             std::span(verdict.findings).first(std::min(most, verdict.findings.size())))
            causes << describe(finding, *shape.entryRules().chart());
        return failure(causes.join(u' '));
    });
}

bool looksLikeState(const QString& text, const PuzzleShape& shape)
{
    static const QRegularExpression inARow(R"([^\W_]{6})");
    const Result<Colours> colours = runsIn(text, shape.entryRules()).transform(joined);
    if (!colours || text.contains(QLatin1String("' ")) ||
        5 * std::ssize(*colours) < 4 * shape.entryRules().chart()->stickerCount())
        return false;
    return text.contains(inARow) || readState(text, shape);
}

TextKind kindOf(const QString& text, const PuzzleShape& shape)
{
    // A Dino's 24 letters would pass for a 2×2×2, and so would a Helicopter's "UF FR DL ...".
    if (!shape.cubeSize()) {
        if (looksLikeState(text, shape))
            return TextKind::OwnState;
        const QString words = text.simplified();
        if (const auto twists = shape.parse(words.toStdU16String());
            twists && std::ssize(*twists) == words.count(' ') + 1)
            return TextKind::Moves;
    }
    return looksLikeState(text) ? TextKind::CubeState : TextKind::Moves;
}

} // namespace cubewright
