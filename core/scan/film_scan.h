#pragma once

#include "core/scan/scan.h"
#include "core/scan/sightings.h"

namespace cubewright {

/// Builds up a cube from the frames of a camera or a video. It keeps the colours of stickers, and no frame.
/// It is a plain value, so one thread can read a copy while another adds frames.
class FilmScan {
public:
    /// What one frame showed.
    struct Glance {
        enum class Hitch { None, NoCube, Blurred, Covered };

        /// Why it added nothing.
        Hitch hitch = Hitch::NoCube;
        int size = 0;
        std::vector<Grid> used;
        std::vector<Grid> passedOver;
    };

    explicit FilmScan(const ScanOptions& options = {});

    void setOptions(const ScanOptions& options) { m_options = options; }

    Result<Glance> add(const QImage& frame);

    /// The cube as far as it has been shown.
    Reading read() const;

    int frames() const { return m_frames; }
    /// How many frames have added something.
    int usedFrames() const { return m_usedFrames; }

private:
    int likeliestSize() const;
    Glance glanceAt(const QImage& frame, int size, const std::vector<Grid>& grids);

    ScanOptions m_options;
    /// These two go by size.
    std::vector<scan::Sightings> m_sightings;
    std::array<double, maxScanSize + 1> m_votes{};
    int m_frames = 0;
    int m_usedFrames = 0;
};

} // namespace cubewright
