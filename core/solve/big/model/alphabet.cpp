#include "core/solve/big/model/alphabet.h"

#include <algorithm>

namespace cubewright::big {

Alphabet::Alphabet(int size, const Orbit& orbit)
{
    for (const int depth : {0, orbit.depths()[1], orbit.depths()[0]}) {
        for (const int layer : {depth, size - 1 - depth}) {
            if (!std::ranges::contains(m_layers, layer))
                m_layers.push_back(layer);
        }
    }
    for (const Axis axis : allAxes) {
        for (const Ring& ring : ringsAbout(axis)) {
            const int layer = layerAt(size, orbit, ring[0], axis);
            const auto index = static_cast<int>(std::ranges::find(m_layers, layer) - m_layers.begin());
            m_rings[symbolOf(axis, index, 1) / 3].push_back(ring);
            for (int amount = 1; amount < 4; ++amount)
                m_turns[symbolOf(axis, index, amount)] = {axis, layer, amount};
        }
    }
}

std::vector<Symbol> Alphabet::symbols() const
{
    std::vector<Symbol> result;
    for (Symbol symbol = 0; symbol < symbolCount; ++symbol) {
        if (m_turns[symbol].amount != 0)
            result.push_back(symbol);
    }
    return result;
}

void Alphabet::apply(Symbol symbol, Arrangement& contents) const
{
    const int amount = m_turns[symbol].amount;
    for (const Ring& ring : m_rings[symbol / 3]) {
        const std::array lifted{contents[ring[0]], contents[ring[1]], contents[ring[2]], contents[ring[3]]};
#pragma GCC unroll 4
        for (int index = 0; index < 4; ++index)
            contents[ring[(index + amount) & 3]] = lifted[index];
    }
}

void Alphabet::apply(const AxialMove& axial, Arrangement& contents) const
{
    for (int index = 0; index < std::ssize(m_layers); ++index) {
        if (const int amount = axial.amount(m_layers[index]))
            apply(symbolOf(*axial.axis(), index, amount), contents);
    }
}

void Alphabet::undo(const AxialMove& axial, Arrangement& contents) const
{
    for (int index = 0; index < std::ssize(m_layers); ++index) {
        if (const int amount = axial.amount(m_layers[index]))
            apply(symbolOf(*axial.axis(), index, 4 - amount), contents);
    }
}

Arrangement Alphabet::sourcesAfter(const Skeleton& skeleton) const
{
    Arrangement sources = inOrder();
    for (const AxialMove& axial : skeleton.axials())
        apply(axial, sources);
    return sources;
}

} // namespace cubewright::big
