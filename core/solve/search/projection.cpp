#include "core/solve/search/projection.h"

#include "core/solve/search/row_sums.h"

#include <algorithm>

namespace cubewright::search {
namespace {

/// A piece's twists in its place that change nothing for a goal.
Poses unseenTwists(const PosedShape& shape, int piece, const PoseSet& done)
{
    const PoseGroup& group = shape.group();
    Poses twists{0};
    for (Pose twist = 1; twist < group.order() && !shape.changesShape; ++twist) {
        bool isUnseen = shape.placeOf(piece, twist) == piece;
        for (Pose pose = 0; pose < group.order() && isUnseen; ++pose)
            isUnseen = done[pose] == done[group.then(twist, pose)];
        if (isUnseen)
            twists.push_back(twist);
    }
    return twists;
}

/// The pose that takes one piece to another's place, such that the goal wants the same of both.
std::optional<Pose> likeness(const PosedShape& shape, const PoseGoal& goal, int first, int other)
{
    const PoseGroup& group = shape.group();
    for (const Pose way : group.poses()) {
        bool isAlike = shape.placeOf(first, way) == other;
        for (Pose pose = 0; pose < group.order() && isAlike; ++pose)
            isAlike = goal[other][pose] == goal[first][group.then(way, pose)];
        if (isAlike)
            return way;
    }
    return std::nullopt;
}

/// Ways to seat classes of pieces where a goal wants them, each as the poses of all pieces.
class Seating {
public:
    Seating(const PosedShape& shape, const PoseGoal& goal) : m_shape(shape), m_goal(goal) {}

    /// False, and nothing is changed, if that makes too many ways.
    bool add(const PieceClass& alike)
    {
        m_next.clear();
        for (Way way : m_ways) {
            Poses free;
            for (const Pose pose : m_shape.group().poses()) {
                if (m_goal[alike.pieces.front()][pose] && alike.looksLike[pose] == pose &&
                    !way.taken[placeOf(alike, pose)])
                    free.push_back(pose);
            }
            seat(alike, 0, free, way);
        }
        if (m_next.size() > mostWays)
            return false;
        m_ways = std::move(m_next);
        return true;
    }

    Poses patternsIn(const Patterns& patterns) const
    {
        Poses result;
        for (const Way& way : m_ways)
            patterns.append(way.poses, result);
        return result;
    }

private:
    static constexpr std::size_t mostWays = 2000;

    struct Way {
        Poses poses;
        std::vector<bool> taken;
    };

    int placeOf(const PieceClass& alike, Pose pose) const
    {
        return m_shape.placeOf(alike.pieces.front(), pose);
    }

    void seat(const PieceClass& alike, std::size_t member, std::span<const Pose> free, Way& way)
    {
        if (member == alike.pieces.size()) {
            m_next.push_back(way);
            return;
        }
        for (; free.size() >= alike.pieces.size() - member && m_next.size() <= mostWays;
             free = free.subspan(1)) {
            const int place = placeOf(alike, free.front());
            if (way.taken[place])
                continue;
            way.poses[alike.pieces[member]] = alike.locations[free.front()][member];
            way.taken[place] = true;
            seat(alike, member + 1, free.subspan(1), way);
            way.taken[place] = false;
        }
    }

    const PosedShape& m_shape;
    const PoseGoal& m_goal;
    std::vector<Way> m_ways{{Poses(m_goal.size()), std::vector<bool>(m_goal.size())}};
    std::vector<Way> m_next;
};

} // namespace

std::vector<PieceClass> classesOf(const PosedShape& shape, const PoseGoal& goal, std::span<const int> pieces)
{
    const PoseGroup& group = shape.group();
    std::vector<PieceClass> classes;
    for (const int piece : pieces) {
        if (goal[piece] == anyPose(shape))
            continue;
        std::optional<Pose> way;
        auto alike = std::ranges::find_if(classes, [&](const PieceClass& each) {
            return (way = likeness(shape, goal, each.pieces.front(), piece)).has_value();
        });
        if (!way) {
            alike = classes.insert(classes.end(), {{}, std::vector<PieceClass::Location>(group.order())});
            const Poses twists = unseenTwists(shape, piece, goal[piece]);
            for (const Pose pose : group.poses())
                alike->looksLike.push_back(group.then(
                    std::ranges::min(twists, {}, [&](Pose twist) { return group.then(twist, pose); }), pose));
        }
        alike->pieces.push_back(piece);
        for (const Pose pose : group.poses())
            alike->locations[pose].push_back(group.then(group.inverse(way.value_or(0)), pose));
    }
    std::ranges::sort(classes, {}, [&](const PieceClass& alike) {
        const int piece = alike.pieces.front();
        return std::tuple(shape.placesOf(piece, goal[piece]).size(), goal[piece].count(), piece);
    });
    return classes;
}

Projection::Projection(const Patterns& patterns, const PoseGoal& goal)
    : m_patterns(patterns), m_order(patterns.moves().shape().group().order()),
      m_stride((patterns.moves().size() / rowLanes + 1) * rowLanes)
{
    const MoveSet& moves = patterns.moves();
    const std::vector<int>& pieces = patterns.pieces();
    Random random(1); // NOLINT(cert-msc51-cpp): cached tables hold these keys
    for (const PieceClass& alike : classesOf(moves.shape(), goal, pieces)) {
        std::vector<Key> numbers(m_order);
        std::ranges::generate(numbers, std::ref(random));
        for (std::size_t member = 0; member < alike.pieces.size(); ++member) {
            m_slots.push_back(static_cast<std::uint32_t>(
                std::ranges::lower_bound(pieces, alike.pieces[member]) - pieces.begin()));
            m_keys.resize(m_keys.size() + m_order);
            for (std::size_t pose = 0; pose < m_order; ++pose)
                m_keys[m_keys.size() - m_order + alike.locations[pose][member]] =
                    numbers[alike.looksLike[pose]];
        }
    }
    m_seesBlockers = std::ranges::all_of(patterns.blockers(),
                                         [&](std::size_t slot) { return goal[pieces[slot]].count() == 1; });

    findInverses(goal);

    m_rows = Table<Key>(m_keys.size() * m_stride);
    std::ranges::fill(m_rows.values(), 0);
    for (std::size_t seen = 0; seen < m_slots.size(); ++seen) {
        for (MoveIndex move = 0; move < moves.size(); ++move) {
            for (std::size_t pose = 0; const Pose after : moves.row(move, pieces[m_slots[seen]]))
                m_rows[(seen * m_order + pose++) * m_stride + move] = m_keys[seen * m_order + after];
        }
    }
}

void Projection::findInverses(const PoseGoal& goal)
{
    const PosedShape& shape = m_patterns.moves().shape();
    std::vector<std::optional<std::size_t>> seenAs(goal.size());
    for (std::size_t seen = 0; seen < m_slots.size(); ++seen)
        seenAs[m_patterns.pieces()[m_slots[seen]]] = seen;
    std::vector<Key> keys;
    for (const std::uint32_t slot : m_slots) {
        const int piece = m_patterns.pieces()[slot];
        const PoseSet orbit = m_patterns.moves().orbitOf(piece, 1);
        for (const Pose pose : shape.group().poses()) {
            const std::optional<std::size_t> place = seenAs[shape.placeOf(piece, pose)];
            if (shape.changesShape || goal[piece] != 1 || (orbit[pose] && !place))
                return;
            keys.push_back(place ? m_keys[*place * m_order + shape.group().inverse(pose)] : 0);
        }
    }
    m_inverseKeys = std::move(keys);
}

Key Projection::sumOf(std::span<const Key> keys, const Pose* pattern) const
{
    Key sum = 0;
    for (std::size_t seen = 0; seen < m_slots.size(); ++seen)
        sum += keys[seen * m_order + pattern[m_slots[seen]]];
    return sum;
}

Key Projection::keyOf(std::size_t slot, Pose pose) const
{
    const auto seen = std::ranges::find(m_slots, slot);
    return seen == m_slots.end() ? 0 : m_keys[(seen - m_slots.begin()) * m_order + pose];
}

void Projection::childKeys(const Pose* pattern, Key* keys) const
{
    sumRows({m_rows.data(), m_stride, m_order, m_slots}, pattern, keys);
}

Fingerprint Projection::fingerprint() const
{
    return Fingerprint::of(std::span(m_rows.data(), m_rows.size()));
}

Poses goalPatterns(const Patterns& patterns, PoseGoal& goal)
{
    const PosedShape& shape = patterns.moves().shape();
    Seating seating(shape, goal);
    for (const PieceClass& alike : classesOf(shape, goal, patterns.pieces())) {
        if (seating.add(alike))
            continue;
        for (const int piece : alike.pieces)
            goal[piece] = anyPose(shape);
    }
    return seating.patternsIn(patterns);
}

Poses subgroupPatterns(const Projection& projection, const MoveSet& subgroup)
{
    const Patterns& patterns = projection.patterns();
    const std::size_t width = patterns.width();
    Poses result(width);
    DistanceTable seen;
    seen.insert(projection.keyOf(result.data()), 0);
    Poses child(width);
    for (std::size_t next = 0; next < result.size(); next += width) {
        for (MoveIndex move = 0; move < subgroup.size(); ++move) {
            for (std::size_t slot = 0; slot < width; ++slot)
                child[slot] = subgroup.row(move, patterns.pieces()[slot])[result[next + slot]];
            if (seen.insert(projection.keyOf(child.data()), 0))
                result.insert(result.end(), child.begin(), child.end());
        }
    }
    return result;
}

} // namespace cubewright::search
