#pragma once

#include "core/scan/sampling.h"

#include <algorithm>

namespace cubewright::scan {

/// One face in one photo or frame.
struct Shot {
    Samples samples;
    /// The number of its photo, or of its moment in a film.
    int source = 0;
    /// Its place among that photo's grids.
    int grid = 0;
    /// From 0 to 1, how good a shot it is.
    float weight = 1;
    /// The clockwise quarter turns that the samples have been given since.
    int turns = 0;
};

/// How good a shot one of an image's grids gives: less if it is poor, or narrow beside another.
float weightOf(const std::vector<Grid>& grids, int index);

/// A face of the cube, and the shots that seem to show it, all turned the same way.
struct SeenFace {
    int id = 0;
    std::vector<Shot> shots;
    /// For each sticker, the sample that the most shots agree with.
    Samples typical;
    /// Grows with each shot, and fades as a film goes on.
    float weight = 0;
    /// The last shot in which it was an image's first grid.
    std::optional<Shot> newest;

    float bestWeight() const { return std::ranges::max_element(shots, {}, &Shot::weight)->weight; }
};

/// A side of a seen face: 0 for its top, and so on clockwise.
struct Side {
    int id = 0;
    int heading = 0;

    auto operator<=>(const Side&) const = default;
};

/// Two sides that were seen to meet at an edge of the cube.
struct Seam {
    std::array<Side, 2> sides;
    float weight = 0;
};

/// All that has been seen of one cube, in no order.
class Sightings {
public:
    /// Faces differ by the share of their stickers that look different.
    static constexpr float sameLook = 0.15F;
    /// The same but for a finger, a glare or another light.
    static constexpr float similarLook = 0.3F;

    explicit Sightings(int size = 3) : m_size(size) {}

    int size() const { return m_size; }
    /// The weightiest first.
    const std::vector<SeenFace>& faces() const { return m_faces; }
    const std::vector<Seam>& seams() const { return m_seams; }

    /// Adds the shots of one image as new faces. `grids` says which face of it each one is.
    void add(std::vector<Shot> shots, const std::vector<Grid>& grids);

    /// Joins faces that differ less than `limit`, the most alike first, while there are more than `fewest`.
    void merge(float limit, std::size_t fewest = 0);

    /// Forgets the faces that weigh less than this.
    void dropLighterThan(float weight);

    /// Whether two faces have fixed centres of one colour.
    bool shareCentre(const SeenFace& one, const SeenFace& other) const;

    /// Lets what is old count for less, and keeps no more than a film's last minutes need.
    void fade();

    /// Counts one face twice if its sides have met more neighbours than one face has, as when two faces of a
    /// 2×2×2 look alike. Says whether there was one.
    bool splitTwins();

    /// Whether a face looks the same after some quarter turns.
    bool isSymmetric(const SeenFace& face, int turns) const;

private:
    struct Match {
        float difference = 1;
        /// What the second face needs to lie as the first.
        int turns = 0;
    };

    float differenceOf(const Samples& one, const Samples& other) const;
    Match matchOf(const SeenFace& one, const SeenFace& other) const;
    void join(SeenFace& kept, SeenFace& gone, int turns);
    void addSeam(Seam seam);
    void sort();

    int m_size;
    int m_nextId = 0;
    std::vector<SeenFace> m_faces;
    std::vector<Seam> m_seams;
};

} // namespace cubewright::scan
