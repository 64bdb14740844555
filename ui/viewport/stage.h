#pragma once

#include "ui/viewport/decals.h"

#include <QColor>
#include <deque>

namespace cubewright {

class Renderer;

enum class Wireframe { Off, OuterCube, EveryPiece };

/// The user's choices of how the cube is shown.
struct ViewOptions {
    bool hiddenFaces = false;
    bool faceLetters = false;
    Wireframe wireframe = Wireframe::Off;
    bool trails = false;
    bool autoSpin = false;
    bool perspective = true;
    /// How long a turn takes. 0 is at once.
    int turnMilliseconds = 200;
};

/// How the cube stands at one moment.
struct Pose {
    Camera camera;
    int size = 0;
    std::optional<LayerTurn> turn;
};

/// What is drawn on top of the cube.
struct Overlays {
    std::optional<TurnOffer> offer;
    std::optional<Move> arrow;
    QString banner;
};

/// Composes a frame: the shadow, the cube or its wireframe, the hidden faces and the overlays.
class Stage {
public:
    static View mainView(const Pose& pose, const ViewOptions& options, const QRectF& area);

    void draw(Renderer& renderer, const QRectF& area, const Pose& pose, const ViewOptions& options,
              const Overlays& overlays, bool dark);

    /// Leaves a frame behind for the wireframe's trails.
    void addToTrail(const Pose& pose);
    void clearTrail() { m_trail.clear(); }

private:
    void drawView(Renderer& renderer, const View& view, const Pose& pose, const ViewOptions& options,
                  const Overlays& overlays, bool dark);

    Decals m_decals;
    std::deque<Pose> m_trail;
};

} // namespace cubewright
