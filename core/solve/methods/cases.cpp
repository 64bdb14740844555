#include "core/solve/methods/cases.h"

#include "core/puzzle/rewriting.h"

namespace cubewright::methods {
namespace {

const std::array<Twists, 4>& turnsOfTheTop()
{
    static const std::array turns{Twists(), twistsIn(u"U"), twistsIn(u"U'"), twistsIn(u"U2")};
    return turns;
}

struct Catalogue {
    using enum Milestone;

    Catalogue()
    {
        for (const QString& line : QString::fromUtf8(readFile(":/cases.tsv", 1 << 16).value()).split('\n')) {
            const QStringList fields = line.split('\t');
            if (const auto set = std::ranges::find(sets, fields[0], &CaseSet::name); set != sets.end()) {
                const Twists algorithm = twistsIn(fields[2].toStdU16String());
                set->cases.push_back(
                    {&*set, fields[1], algorithm, after(Poses(cube()->pieceCount()), algorithm)});
            }
        }
    }

    std::array<CaseSet, 6> sets{{{"F2L", ThreePairs, TwoLayers},
                                 {"OLL", TwoLayers, LastLayerOriented},
                                 {"PLL", LastLayerOriented, Solved},
                                 {"CMLL", BothBlocks, BlocksAndCorners},
                                 {"EOLL", TwoLayers, EdgesOriented},
                                 {"CPLL", LastLayerOriented, CornersPermuted}}};
};

} // namespace

CaseSet::Answer CaseSet::answerFor(const Poses& poses) const
{
    const auto lastTurn = [this](Twists turn) {
        return to == Milestone::Solved ? std::move(turn) : Twists();
    };
    if (const std::optional<Twists> turn = adjustmentFor(to, poses))
        return {nullptr, lastTurn(*turn)};
    for (const Twists& first : turnsOfTheTop()) {
        const Poses turned = after(poses, first);
        Poses result(turned.size());
        for (const Case& each : cases) {
            for (int piece = 0; piece < std::ssize(turned); ++piece)
                result[piece] =
                    cube()->group().then(turned[piece], each.effect[cube()->placeOf(piece, turned[piece])]);
            if (const std::optional<Twists> last = adjustmentFor(to, result)) {
                Twists twists = first;
                twists.append_range(each.algorithm);
                twists.append_range(lastTurn(*last));
                return {&each, simplified(*cube(), twists)};
            }
        }
    }
    Q_ASSERT_X(false, "answerFor", "the set lacks a case");
    return {};
}

bool CaseSet::isDone(const Poses& poses) const
{
    return reaches(to, to == Milestone::BlocksAndCorners ? Reoriented::byBlock(poses, 0).poses
                                                         : Reoriented(poses, 0).poses);
}

bool Case::isSolvedBy(std::span<const Twist> twists) const
{
    const Poses position = after(Poses(effect.size()), undoing(*cube(), algorithm));
    return std::ranges::any_of(turnsOfTheTop(), [&](const Twists& first) {
        return set->isDone(after(after(position, first), twists));
    });
}

std::span<const CaseSet> caseSets()
{
    static const Catalogue catalogue;
    return catalogue.sets;
}

const CaseSet& caseSet(QAnyStringView name)
{
    const auto found =
        std::ranges::find_if(caseSets(), [name](const CaseSet& set) { return name == set.name; });
    Q_ASSERT(found != caseSets().end());
    return *found;
}

} // namespace cubewright::methods
