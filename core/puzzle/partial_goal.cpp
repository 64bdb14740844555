#include "core/puzzle/partial_goal.h"

#include "core/puzzle/twin.h"

#include <QCoreApplication>

namespace cubewright {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Goals)
};

/// A goal of the 3×3×3, whose centres always count.
struct NamedGoal {
    const char* name;
    const char* title;
    const char* solved;
    const char* oriented = "";
};

constexpr std::array namedGoals{
    NamedGoal{"solved", QT_TRANSLATE_NOOP("Goals", "Solved"), ""},
    NamedGoal{"cross", QT_TRANSLATE_NOOP("Goals", "Cross"), "DF DR DB DL"},
    NamedGoal{"xcross", QT_TRANSLATE_NOOP("Goals", "Cross and a pair"), "DF DR DB DL FR DFR"},
    NamedGoal{"xxcross", QT_TRANSLATE_NOOP("Goals", "Cross and two pairs"), "DF DR DB DL FR DFR FL DFL"},
    NamedGoal{"f2l", QT_TRANSLATE_NOOP("Goals", "First two layers"),
              "DF DR DB DL FR DFR FL DFL BR DBR BL DBL"},
    NamedGoal{"oll", QT_TRANSLATE_NOOP("Goals", "Last layer oriented"),
              "DF DR DB DL FR DFR FL DFL BR DBR BL DBL", "UF UR UB UL UFR UFL UBR UBL"},
    NamedGoal{"eoline", QT_TRANSLATE_NOOP("Goals", "Edges oriented, and a line"), "DF DB",
              "UF UR UB UL FR FL BR BL DR DL"},
    NamedGoal{"first-block", QT_TRANSLATE_NOOP("Goals", "First block"), "DL FL BL DFL DBL"}};

std::span<const NamedGoal> goalsOf(const PuzzleShape& shape)
{
    return std::span(namedGoals).first(layersOfTwins(shape) == 3 ? namedGoals.size() : 1);
}

std::vector<std::vector<int>> stickersByPiece(const PuzzleShape& shape)
{
    std::vector<std::vector<int>> result(shape.pieceCount());
    for (int sticker = 0; sticker < shape.stickerCount(); ++sticker)
        result[shape.sticker(sticker).piece].push_back(sticker);
    return result;
}

} // namespace

PartialGoal goalOfPieces(const PuzzleShape& shape, const QString& solved, const QString& oriented)
{
    PartialGoal goal;
    for (const std::vector<int>& stickers : stickersByPiece(shape)) {
        const auto isThisPiece = [&](const QString& faces) {
            return faces.size() == std::ssize(stickers) && std::ranges::all_of(stickers, [&](int sticker) {
                       return faces.contains(shape.facets[shape.facetOf(sticker)].name);
                   });
        };
        const auto isAmong = [&](const QString& names) {
            return std::ranges::any_of(names.split(' ', Qt::SkipEmptyParts), isThisPiece);
        };
        goal.demands.push_back(isAmong(solved)     ? Demand::Both
                               : isAmong(oriented) ? Demand::Orientation
                                                   : Demand::Nothing);
    }
    return goal;
}

int PartialGoal::leadingSticker(const PuzzleShape& shape, std::span<const int> stickers) const
{
    return std::ranges::max(stickers, {}, [&](int sticker) {
        const QVector3D normal = 100 * (frame.conjugated() * shape.facets[shape.facetOf(sticker)].normal());
        return std::pair(std::abs(qRound(normal.y())), std::abs(qRound(normal.z())));
    });
}

std::vector<bool> PartialGoal::ignoredStickers(const PuzzleShape& shape) const
{
    std::vector<bool> ignored(shape.stickerCount());
    for (int piece = 0; const std::vector<int>& stickers : stickersByPiece(shape)) {
        const Demand demand = demandOf(piece++);
        for (const int sticker : stickers)
            ignored[sticker] = demand == Demand::Nothing ||
                               (demand == Demand::Orientation && sticker != leadingSticker(shape, stickers));
    }
    return ignored;
}

PartialGoal PartialGoal::rotated(const PuzzleShape& shape, const QQuaternion& rotation) const
{
    if (demands.empty())
        return *this;
    const std::shared_ptr<const PosedShape> twin = posedTwinOf(shape);
    const Pose pose = twin->group().indexOf(rotation);
    Q_ASSERT(pose < twin->group().order());
    PartialGoal result{demands, rotation * frame};
    for (int sticker = 0; sticker < shape.stickerCount(); ++sticker)
        result.demands[shape.sticker(twin->positionOf(sticker, pose)).piece] =
            demands[shape.sticker(sticker).piece];
    return result;
}

QStringList goalNames(const PuzzleShape& shape)
{
    QStringList names;
    for (const NamedGoal& goal : goalsOf(shape))
        names << goal.name;
    return names;
}

Result<PartialGoal> goalNamed(const PuzzleShape& shape, const QString& name)
{
    for (const NamedGoal& goal : goalsOf(shape)) {
        if (name.trimmed().compare(goal.name, Qt::CaseInsensitive) == 0)
            return &goal == &namedGoals.front()
                       ? PartialGoal()
                       : goalOfPieces(shape, QString("U R F D L B ") + goal.solved, goal.oriented);
    }
    return failure(Words::tr("The %1 has no goal called “%2”. It has these: %3.")
                       .arg(shape.title, name.left(80), goalNames(shape).join(", ")));
}

QString goalTitle(const QString& name)
{
    const auto* const goal =
        std::ranges::find_if(namedGoals, [&](const NamedGoal& each) { return name == each.name; });
    Q_ASSERT(goal != namedGoals.end());
    return Words::tr(goal->title);
}

} // namespace cubewright
