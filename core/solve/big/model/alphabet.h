#pragma once

#include "core/solve/big/model/placements.h"
#include "core/solve/big/model/skeleton.h"

namespace cubewright::big {

/// A turn of one of the layers that move an orbit, numbered alike for all orbits of a kind.
using Symbol = std::uint8_t;

/// The layers that move an orbit of wings or centres.
class Alphabet {
public:
    static constexpr int mostLayers = 6;
    static constexpr int symbolCount = 3 * mostLayers * 3;

    Alphabet(int size, const Orbit& orbit);

    const std::vector<int>& layers() const { return m_layers; }

    static Symbol symbolOf(Axis axis, int layerIndex, int amount)
    {
        return static_cast<Symbol>((static_cast<int>(axis) * mostLayers + layerIndex) * 3 + amount - 1);
    }
    static Symbol inverse(Symbol symbol) { return static_cast<Symbol>(symbol + 2 - symbol % 3 * 2); }
    LayerTurn turnOf(Symbol symbol) const { return m_turns[symbol]; }

    /// All that mean something for this orbit.
    std::vector<Symbol> symbols() const;

    void apply(Symbol symbol, Arrangement& contents) const;
    void apply(const AxialMove& axial, Arrangement& contents) const;
    void undo(const AxialMove& axial, Arrangement& contents) const;
    /// For each placement, the one from which a skeleton brings a piece to it.
    Arrangement sourcesAfter(const Skeleton& skeleton) const;

private:
    std::vector<int> m_layers;
    std::array<LayerTurn, symbolCount> m_turns;
    /// By axis and layer.
    std::array<std::vector<Ring>, symbolCount / 3> m_rings;
};

} // namespace cubewright::big
