#pragma once

#include "core/puzzle/families/stabiliser_chain.h"

#include <QCoreApplication>
#include <mutex>

namespace cubewright {

class Findings;

/// A swatch for each facet. A facet whose name is longer than a letter gets the first letter that is free.
std::vector<EntryRules::Swatch> facetSwatches(const PuzzleShape& shape);

/// The rules of any puzzle that keeps its shape. It is painted in its own colour scheme, held any way.
class PieceEntry final : public PosedShape::Rules {
    Q_DECLARE_TR_FUNCTIONS(PieceEntry)

public:
    explicit PieceEntry(const PosedShape& shape) : PieceEntry(shape, facetSwatches(shape)) {}
    PieceEntry(const PosedShape& shape, std::vector<Swatch> swatches)
        : m_shape(shape), m_swatches(std::move(swatches))
    {
    }

    ShapePointer chart() const override { return m_shape.shared_from_this(); }
    std::vector<Swatch> swatches() const override { return m_swatches; }
    Colours coloursOf(const PuzzleState& state) const override;
    Verdict examine(const Colours& painted) const override;
    bool reaches(const Poses& poses) const override;

    /// Built when it is first needed.
    const StabiliserChain& chain() const;

private:
    std::uint8_t colourUnder(int position, int pose) const;
    PoseSet waysHome(int place, const Colours& colours) const;
    PoseSet waysTo(int place, const std::vector<int>& homes) const;
    bool fillIn(Colours& colours, Findings& findings) const;
    Finding diagnosis(const std::vector<PoseSet>& ways, int orbit) const;

    const PosedShape& m_shape;
    std::vector<Swatch> m_swatches;
    mutable std::once_flag m_built;
    mutable std::vector<std::vector<int>> m_orbits;
    mutable std::optional<StabiliserChain> m_chain;
};

} // namespace cubewright
