#pragma once

#include "core/files/files.h"

namespace cubewright {

/// A regular solid and the cuts that make a puzzle of it, written as in "c v 0.275".
struct Description {
    enum class Solid { Tetrahedron, Cube, Octahedron, Dodecahedron, Icosahedron };
    enum class CutKind { Face, Corner, Edge };

    static constexpr int maxStickers = 2000;
    static constexpr int maxCuts = 100;
    /// Cuts that are nearer than this are one cut, and a cut so near the surface misses the solid.
    static constexpr double finest = 0.001;

    /// A plane across the line to every face, corner or edge.
    struct Cut {
        CutKind kind = CutKind::Face;
        /// Its distance from the centre, where a face's is 1.
        double depth = 0;
    };

    /// Checks the form alone: shapeNamed() says whether the cuts make a puzzle.
    static Result<Description> parse(const QString& text);
    QString text() const;
    /// With its cuts in order, each once.
    Description canonical() const;
    bool has(CutKind kind) const;

    Solid solid = Solid::Cube;
    std::vector<Cut> cuts;
};

/// The depth at which a cut leaves a solid.
double outermostDepth(Description::Solid solid, Description::CutKind kind);

/// The least depth that makes a cut of its own: 0, but where a tetrahedron's face lies opposite a corner.
double innermostDepth(Description::Solid solid, Description::CutKind kind);

} // namespace cubewright
