#pragma once

#include "core/cube/orbits.h"
#include "core/cube/state.h"

#include <algorithm>

namespace cubewright::big {

/// The outer layers of a cube, with the middle ones if it has them, turn like a smaller cube: its frame.
class Frame {
public:
    /// `size` is that of the smaller cube.
    Frame(int size, int wholeSize) : m_size(size), m_wholeSize(wholeSize) {}

    int size() const { return m_size; }
    int wholeSize() const { return m_wholeSize; }
    /// Takes a layer of the whole cube, from 0.
    bool hasLayer(int layer) const { return wholeLayer(ownLayer(layer)) == layer; }
    /// Whether only the frame's layers move an orbit.
    bool holds(const Orbit& orbit) const
    {
        return std::ranges::all_of(orbit.depths(), [&](int depth) { return hasLayer(depth); });
    }
    /// A move of the frame, as turns of the whole cube's layers.
    Moves grown(Move move) const;
    /// The frame of a cube. An even cube has an odd frame only once it is reduced.
    CubeState shrunk(const CubeState& whole) const;

private:
    /// The whole cube's layer for one of the frame's, and the other way round.
    int wholeLayer(int layer) const;
    int ownLayer(int layer) const;

    int m_size;
    int m_wholeSize;
};

} // namespace cubewright::big
