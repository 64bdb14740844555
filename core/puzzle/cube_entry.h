#pragma once

#include "core/cube/painting.h"
#include "core/puzzle/entry_rules.h"

namespace cubewright {

/// An N×N×N may be painted in any colour scheme, and held any way.
class CubeEntry final : public EntryRules {
public:
    explicit CubeEntry(int size) : m_size(size) {}

    ShapePointer chart() const override;
    std::vector<Swatch> swatches() const override;
    Colours coloursOf(const PuzzleState& state) const override;
    Verdict examine(const Colours& painted) const override;

private:
    int m_size;
};

/// Between the colours of a cube's chart and the cube's own type for them.
Painting paintingOf(int size, const Colours& painted);
Colours paintedOf(const Painting& painting);

} // namespace cubewright
