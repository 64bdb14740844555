#include "core/puzzle/families/grip_notation.h"

#include "core/cube/notation_grammar.h"

namespace cubewright {
namespace {

using enum Description::CutKind;
using enum Description::Solid;

std::string lowered(const std::string& text)
{
    return QByteArray::fromStdString(text).toLower().toStdString();
}

} // namespace

class GripNotation::Parser final : public Grammar<Twist> {
public:
    Parser(const GripNotation& notation, std::u16string_view text) : Grammar(text), m_notation(notation) {}

private:
    void move() override
    {
        const std::size_t start = m_next;
        for (const auto& [name, twist] : m_notation.m_fixedMoves) {
            if (plain(start, start + name.size()) == name) {
                m_next += name.size();
                add(twist, start);
                return;
            }
        }
        const LayerNumbers numbers = layerNumbersAt(start);
        const Word word = readWord(start, numbers);
        const Twist layers = numberedLayers(word, numbers, start);
        const int amount =
            remainderOf(this->amount(start), word.unit * m_notation.m_shape.axes[layers.axis].stepsPerTurn);
        if (amount % word.unit != 0)
            fail(Kind::HalfTurnsOnly, start, m_next);
        if (const std::optional<Twist> twist = m_notation.m_shape.turnedBy(layers, amount / word.unit))
            add(*twist, start);
    }

    /// All letters in a row are one word, since UF may be a move of its own.
    Word readWord(std::size_t start, const LayerNumbers& numbers)
    {
        m_next = skip(numbers.end, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_");
        std::optional<Word> word = m_notation.wordOf(plain(numbers.end, m_next));
        if (!word && m_next > numbers.end && at(m_next - 1) == 'i')
            word = m_notation.wordOf(plain(numbers.end, --m_next));
        if (!word || (numbers.numbered && !word->takesNumbers))
            refuseWord(start);
        return *word;
    }

    Twist numberedLayers(const Word& word, const LayerNumbers& numbers, std::size_t start) const
    {
        if (!word.takesNumbers)
            return word.twist;
        const std::size_t count = m_notation.m_shape.axes[word.twist.axis].layerCount();
        const std::size_t last = numbers.numbered ? numbers.last : word.twist.last;
        const std::size_t first = numbers.ranged ? numbers.first : word.isWide ? 1 : last;
        if (count == 1)
            refuseWord(start);
        if (first < 1 || first > last || last > count || last - first + 1 == count)
            fail(Kind::NoSuchLayer, start, m_next);
        return layersOf(word.twist.axis, static_cast<int>(first), static_cast<int>(last));
    }

    const GripNotation& m_notation;
};

GripNotation::GripNotation(const PosedShape& shape, const Description& description, std::vector<Grip> grips)
    : m_shape(shape), m_grips(std::move(grips))
{
    nameByFacets();
    addShortNames(description);
    for (int axis = 0; axis < std::ssize(m_grips); ++axis) {
        if (std::ranges::find(m_turningAxes, axis) == m_turningAxes.end())
            m_turningAxes.push_back(axis);
    }
    std::erase_if(m_turningAxes, [&](int axis) { return shape.axes[axis].cuts.empty(); });
}

void GripNotation::nameByFacets()
{
    const auto begins = [this](const Facet& facet) {
        return std::ranges::count_if(
                   m_shape.facets, [&](const Facet& other) { return other.name.startsWith(facet.name); }) > 1;
    };
    const QString joint = std::ranges::any_of(m_shape.facets, begins) ? "_" : "";
    for (const Grip& grip : m_grips) {
        QStringList parts;
        for (const int facet : grip.facets)
            parts << m_shape.facets[facet].name;
        // As cubers say them: UFR, DBL.
        std::ranges::sort(parts, {}, [](const QString& part) {
            return std::pair(-QStringView(u"LRBFDU").indexOf(part), part);
        });
        const std::string name = parts.join(joint).toStdString();
        m_names.push_back({name, lowered(name), name + 'v'});
    }
}

Twist GripNotation::wholeOf(int axis) const
{
    return layersOf(axis, 1, m_shape.axes[axis].layerCount());
}

/// An empty name leaves the axis to be written from its other end, or with numbers.
void GripNotation::rename(const std::string& grip, const Names& names)
{
    const int axis = axisOfFacets(grip).value();
    m_names[axis] = names;
    m_words[names.narrow] = {layersOf(axis, 1, 1)};
    m_words[names.wide] = {layersOf(axis, 1, 2), true};
    m_words[names.rotation] = {wholeOf(axis), false, false};
    m_words.erase("");
    m_turningAxes.push_back(axis);
}

void GripNotation::addShortNames(const Description& description)
{
    const auto axisOf = [this](std::string_view names) { return axisOfFacets(names).value(); };
    const bool hasThreeLayers = m_shape.axes.front().layerCount() == 3;
    if (description.solid == Cube) {
        addCubeNames(description);
    } else if (description.solid == Tetrahedron) {
        addTetrahedronNames(description);
    } else if (description.solid == Octahedron && hasThreeLayers && description.cuts.size() == 1) {
        rename("U_L_F_R", {"", "", "T"});
    } else if (description.solid == Dodecahedron) {
        m_words["y"] = {wholeOf(axisOf("U")), false, false};
        if (!hasThreeLayers)
            return;
        m_names[axisOf("U")].rotation = "y";
        m_words["x"] = {wholeOf(axisOf("DR_R")), false, false, 2};
        for (const auto& [letter, grip] : {std::pair("R", "DR"), {"D", "D"}}) {
            m_fixedMoves[letter + std::string("++")] = layersOf(axisOf(grip), 1, 2).by(2);
            m_fixedMoves[letter + std::string("--")] = layersOf(axisOf(grip), 1, 2).by(-2);
        }
    }
}

void GripNotation::addCubeNames(const Description& description)
{
    const bool isSkewb =
        description.cuts.size() == 1 && description.has(Corner) && description.cuts[0].depth == 0;
    const int layers = m_shape.axes.front().layerCount();
    for (const auto& [rotation, face, slice] :
         {std::tuple("x", "R", "M"), {"y", "U", "E"}, {"z", "F", "S"}}) {
        const int axis = axisOfFacets(face).value();
        const int opposite = m_shape.axes[axis].opposite.value();
        m_words[rotation] = {wholeOf(axis), false, false};
        if (isSkewb || layers > 1) {
            m_names[axis].rotation = rotation;
            m_names[opposite].rotation.clear();
        }
        const int followed = *slice == 'S' ? axis : opposite;
        if (layers > 2)
            m_words[lowered(slice)] = {layersOf(followed, 2, layers - 1), false, false};
        if (layers > 2 && layers % 2 == 1)
            m_words[slice] = {layersOf(followed, layers / 2 + 1, layers / 2 + 1), false, false};
    }
    if (!isSkewb)
        return;
    for (const auto& [name, corner] : {std::pair<std::string, std::string>("R", "DBR"),
                                       {"U", "UBL"},
                                       {"L", "DFL"},
                                       {"B", "DBL"},
                                       {"F", "UFR"},
                                       {"D", "DFR"},
                                       {"UL", "UFL"},
                                       {"UR", "UBR"}})
        rename(corner, {name, "", name + 'v'});
}

void GripNotation::addTetrahedronNames(const Description& description)
{
    if (description.has(Edge))
        return;
    // On the Pyraminx, u is the tip and U two layers. Twizzle has it the other way round on the others.
    const std::vector<Description::Cut>& cuts = description.cuts;
    const bool isPyraminx = cuts.size() == 2 && !description.has(Description::CutKind::Face) &&
                            std::abs(3 * cuts[0].depth - 1) < 0.02 && std::abs(3 * cuts[1].depth - 5) < 0.02;
    for (const auto& [name, corner] :
         {std::pair<std::string, std::string>("U", "FRL"), {"L", "FLD"}, {"R", "FDR"}, {"B", "DLR"}}) {
        rename(corner, {isPyraminx ? lowered(name) : name, isPyraminx ? name : lowered(name), name + 'v'});
        m_words[name + 'w'] = {layersOf(axisOfFacets(corner).value(), 1, 2), true};
    }
    for (const auto& [name, face] :
         {std::pair<std::string, std::string>("D", "D"), {"F", "F"}, {"BL", "L"}, {"BR", "R"}})
        rename(face, {name, isPyraminx ? "" : lowered(name), ""});
    m_words["y"] = m_words["Uv"];
}

/// Three facets are enough to name a corner, in any order.
std::optional<int> GripNotation::axisOfFacets(std::string_view names) const
{
    std::set<int> facets;
    while (!names.empty()) {
        if (!facets.empty() && names.starts_with('_'))
            names.remove_prefix(1);
        const QLatin1StringView rest(names.data(), std::ssize(names));
        const auto matched = [&](const Facet& facet) {
            return rest.startsWith(facet.name) ? facet.name.size() : 0;
        };
        const auto longest = std::ranges::max_element(m_shape.facets, {}, matched);
        if (matched(*longest) == 0 ||
            !facets.insert(static_cast<int>(longest - m_shape.facets.begin())).second)
            return std::nullopt;
        names.remove_prefix(longest->name.size());
    }
    const auto grip = std::ranges::find_if(m_grips, [&](const Grip& each) {
        return facets.size() < 3 ? each.facets == facets : std::ranges::includes(each.facets, facets);
    });
    return grip == m_grips.end() ? std::nullopt : std::optional(static_cast<int>(grip - m_grips.begin()));
}

std::optional<GripNotation::Word> GripNotation::wordOf(const std::string& letters) const
{
    if (const auto known = m_words.find(letters); known != m_words.end())
        return known->second;
    const bool isLower = letters == lowered(letters);
    const bool isMarked = !isLower && (letters.ends_with('v') || letters.ends_with('w'));
    const std::string grip = isLower ? QByteArray::fromStdString(letters).toUpper().toStdString()
                                     : letters.substr(0, letters.size() - (isMarked ? 1 : 0));
    const auto renamed = m_words.find(grip);
    const std::optional<int> axis = renamed == m_words.end() ? axisOfFacets(grip)
                                    : renamed->second.takesNumbers
                                        ? std::optional<int>(renamed->second.twist.axis)
                                        : std::nullopt;
    if (!axis)
        return std::nullopt;
    if (isMarked && letters.ends_with('v'))
        return Word{wholeOf(*axis), false, false};
    return Word{layersOf(*axis, 1, isLower || isMarked ? 2 : 1), isLower || isMarked};
}

std::expected<Twists, NotationFault> GripNotation::parse(std::u16string_view text) const
{
    return Parser(*this, text).parse();
}

QString GripNotation::format(Twist twist) const
{
    const bool isRotation = m_shape.isRotation(twist);
    if (isRotation ? m_names[twist.axis].rotation.empty()
                   : twist.last == m_shape.axes[twist.axis].layerCount())
        twist = m_shape.fromOpposite(twist);
    for (const auto& [name, fixed] : m_fixedMoves) {
        if (twist == fixed)
            return QString::fromStdString(name);
    }
    const Names& names = m_names[twist.axis];
    const std::string last = std::to_string(twist.last);
    std::string text;
    if (isRotation)
        text = names.rotation;
    else if (twist.first == twist.last)
        text = (twist.last > 1 ? last : "") + names.narrow;
    else if (twist.first == 1 && !names.wide.empty())
        text = (twist.last > 2 ? last : "") + names.wide;
    else
        text = std::to_string(twist.first) + '-' + last + (names.wide.empty() ? names.narrow : names.wide);
    if (std::abs(twist.steps) > 1)
        text += std::to_string(std::abs(twist.steps));
    return QString::fromStdString(twist.steps < 0 && m_shape.axes[twist.axis].stepsPerTurn > 2 ? text + '\''
                                                                                               : text);
}

std::vector<NamedTwist> GripNotation::namedTwists() const
{
    using enum NamedTwist::Kind;
    constexpr std::ptrdiff_t mostOfAKind = 20;
    std::vector<NamedTwist> result;
    const auto add = [&](NamedTwist::Kind kind, Twist twist, const QString& name = {}) {
        if (std::ranges::count(result, kind, &NamedTwist::kind) < mostOfAKind &&
            std::ranges::find(result, twist, &NamedTwist::twist) == result.end())
            result.push_back({name.isEmpty() ? format(twist) : name, kind, twist});
    };
    const auto addWords = [&](NamedTwist::Kind kind, const QString& names) {
        for (const QString& name : names.split(' ')) {
            const auto twists = parse(name.toStdU16String());
            if (twists && m_shape.isRotation(twists->front()) == (kind == Rotation))
                add(kind, twists->front(), name);
        }
    };
    for (const int axis : m_turningAxes) {
        const bool hasTip = m_names[axis].narrow == lowered(m_names[axis].narrow);
        add(Outer, layersOf(axis, 1, hasTip ? 2 : 1));
        if (hasTip)
            add(Tip, layersOf(axis, 1, 1));
        if (m_shape.axes[axis].layerCount() > 3) {
            add(Slice, layersOf(axis, 2, 2));
            add(Wide, layersOf(axis, 1, 2));
        }
    }
    if (m_words.contains("M"))
        addWords(Slice, "M E S");
    addWords(Wide, "R++ D++");
    addWords(Rotation, m_words.contains("z") ? "x y z" : "y Uv Fv Rv Lv T");
    return result;
}

} // namespace cubewright
