#pragma once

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

} // namespace cubewright
