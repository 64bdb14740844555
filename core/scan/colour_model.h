#pragma once

#include "core/cube/orbits.h"
#include "core/cube/painting.h"
#include "core/scan/sampling.h"

namespace cubewright::scan {

/// By position and colour, how unlikely the sticker's look would be for that colour: a negative logarithm.
using Costs = std::vector<std::array<float, colourCount>>;

/// What the six colours of one cube look like, and how the light differs between its six faces.
class ColourModel {
public:
    /// Learns from the samples alone, knowing that each orbit has equally many stickers of each colour. That
    /// holds in any order of the faces, and whichever way each is turned.
    static ColourModel learn(const Samples& samples, std::span<const Orbit> orbits);

    /// Adjusts to a colour for each sample.
    void fit(std::span<const Colour> colours);

    /// What another shot of a face says, in its own light, where the face is thought to have these colours.
    struct Judgement {
        /// The likeliest colour of each sticker costs 0.
        Costs costs;
        /// By sticker and colour, whether it is like no other of that colour, as under a finger or a glare.
        std::vector<std::bitset<colourCount>> isOutlier;
    };
    Judgement judge(const Samples& face, std::span<const Colour> colours) const;

    /// The colours that have equally many stickers in each orbit at the least cost.
    const std::vector<Colour>& sorted() const { return m_sorted; }

    /// False if the equal counts could only be met by cutting one colour in two.
    bool hasSixColours() const;

private:
    explicit ColourModel(const Samples& samples);

    Costs costs() const;
    std::span<const Sample> faceAt(int face) const;
    QVector3D lookAt(int position) const;
    QVector3D lookIn(const Sample& sample, QVector3D factors) const;
    float deviation(QVector3D look, Colour colour) const;
    float cost(QVector3D look, Colour colour) const;
    void fitColours(std::span<const Colour> colours);
    QVector3D lightOn(std::span<const Sample> face, std::span<const Colour> colours, QVector3D gain) const;

    /// Sorts and fits by turns, and returns the total cost.
    float settle(std::span<const Orbit> orbits);

    /// Numbers the colours as the nearest of white, red, green, yellow, orange and blue.
    void name();

    /// A colour's look is scattered about its mean; `axes` are scaled to one standard deviation each.
    struct Cluster {
        QVector3D mean;
        std::array<QVector3D, 3> axes;
        float logVolume = 0;
    };

    /// The six faces, one after another.
    Samples m_samples;
    std::vector<Colour> m_sorted;
    std::array<Cluster, colourCount> m_clusters;
    /// By face, the logarithm of the factor for each channel, beyond what is common to all of them.
    std::array<QVector3D, 6> m_gains;
    QVector3D m_balance;
};

} // namespace cubewright::scan
