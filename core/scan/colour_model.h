#pragma once

#include "core/cube/orbits.h"
#include "core/cube/painting.h"

#include <QVector3D>

namespace cubewright::scan {

/// By position, the red, green and blue of a sticker in its photo, from 0 to 255.
using Samples = std::vector<QVector3D>;

/// By position and colour, how unlikely the sticker's look would be for that colour: a negative logarithm.
using Costs = std::vector<std::array<float, colourCount>>;

/// What the six colours of one cube look like, and how the light differs between its six photos.
class ColourModel {
public:
    /// Learns from the samples alone, knowing that each orbit has equally many stickers of each colour. That
    /// holds whichever way each photo is turned.
    static ColourModel learn(const Samples& samples, std::span<const Orbit> orbits);

    /// Adjusts to a colour for each sample.
    void fit(std::span<const Colour> colours);

    Costs costs() const;

    /// Whether a sample is like no other of a colour, as when a finger or a glare covers the sticker.
    bool isOutlier(int position, Colour colour) const;

private:
    explicit ColourModel(const Samples& samples);

    QVector3D lookOf(int position) const;
    float deviation(QVector3D look, Colour colour) const;
    float cost(QVector3D look, Colour colour) const;
    void fitColours(std::span<const Colour> colours);
    void fitLight(int photo, std::span<const Colour> colours);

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

    Samples m_samples;
    std::array<Cluster, colourCount> m_clusters;
    /// By photo, the logarithm of the factor for each channel, beyond what is common to all of them.
    std::array<QVector3D, 6> m_gains;
    QVector3D m_balance;
};

} // namespace cubewright::scan
