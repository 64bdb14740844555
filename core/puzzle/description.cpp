#include "core/puzzle/description.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace cubewright {
namespace {

using enum Description::CutKind;

constexpr QStringView solidLetters = u"tcodi";
constexpr QStringView cutLetters = u"fve";

class Messages {
    Q_DECLARE_TR_FUNCTIONS(Description)
};

} // namespace

Result<Description> Description::parse(const QString& text)
{
    // A letter needs no space after it, and the e of 1e-3 is no edge cut.
    static const QRegularExpression word(R"([-+]?[\d.]+(?:e-\d+)?|[a-z]+|\S+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text.toLower().replace(u'−', u'-')))
        words << match.captured().left(40);
    const auto indexIn = [&](QStringView letters, qsizetype index) {
        return words.value(index).size() == 1 ? letters.indexOf(words[index]) : -1;
    };

    if (indexIn(solidLetters, 0) < 0)
        return failure(Messages::tr("“%1” is not a solid. Begin with t, c, o, d or i, as in “c v 0.275”.")
                           .arg(words.value(0)));
    Description result{static_cast<Solid>(indexIn(solidLetters, 0))};
    for (qsizetype index = 1; index < words.size(); index += 2) {
        if (indexIn(cutLetters, index) < 0)
            return failure(
                Messages::tr("“%1” is not a kind of cut. Use f for faces, v for corners or e for edges.")
                    .arg(words[index]));
        bool isNumber = false;
        const double depth = words.value(index + 1).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(depth))
            return failure(Messages::tr("The cut “%1” needs a depth, as in “%1 0.5”.").arg(words[index]));
        result.cuts.push_back({static_cast<CutKind>(indexIn(cutLetters, index)), depth});
    }
    return result;
}

QString Description::text() const
{
    QString result = solidLetters[static_cast<int>(solid)];
    for (const Cut cut : cuts)
        result += QString(" %1 %2").arg(cutLetters[static_cast<int>(cut.kind)]).arg(cut.depth, 0, 'g', 15);
    return result;
}

Description Description::canonical() const
{
    Description result = *this;
    for (Cut& cut : result.cuts) {
        if (innermostDepth(solid, cut.kind) == 0)
            cut.depth = std::abs(cut.depth);
        // As the text has it, so that a name always gives the same puzzle.
        cut.depth = std::abs(cut.depth) < finest / 2 ? 0 : QString::number(cut.depth, 'g', 15).toDouble();
    }
    std::ranges::sort(result.cuts, {}, [](Cut cut) { return std::pair(cut.kind, cut.depth); });
    const auto isRepeat = [](Cut first, Cut second) {
        return first.kind == second.kind && std::abs(second.depth - first.depth) < finest;
    };
    result.cuts.erase(std::unique(result.cuts.begin(), result.cuts.end(), isRepeat), result.cuts.end());
    return result;
}

bool Description::has(CutKind kind) const
{
    return std::ranges::find(cuts, kind, &Cut::kind) != cuts.end();
}

double outermostDepth(Description::Solid solid, Description::CutKind kind)
{
    // The sides of a face, and the faces at a corner.
    constexpr std::array<std::pair<int, int>, 5> symbols{{{3, 3}, {4, 3}, {3, 4}, {5, 3}, {3, 5}}};
    const double face = std::numbers::pi / symbols[static_cast<int>(solid)].first;
    const double corner = std::numbers::pi / symbols[static_cast<int>(solid)].second;
    return kind == Face     ? 1
           : kind == Corner ? std::tan(face) * std::tan(corner)
                            : std::sin(face) / std::cos(corner);
}

double innermostDepth(Description::Solid solid, Description::CutKind kind)
{
    if (solid != Description::Solid::Tetrahedron || kind == Edge)
        return 0;
    return -outermostDepth(solid, kind == Face ? Corner : Face);
}

} // namespace cubewright
