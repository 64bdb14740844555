#pragma once

#include "core/picture/palette.h"
#include "core/slips/slip_search.h"
#include "ui/entry/draft.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace cubewright {

class CameraView;
class PaintNet;
class Swatches;
struct Reading;

/// Asks for faces of a real cube, painted or shown to the camera, until it is clear what that cube looks
/// like.
class LostDialog : public QDialog {
    Q_OBJECT

public:
    /// `moves` are what should have been turned from `start`, on a cube with these colours.
    LostDialog(const CubeState& start, const Moves& moves, const Palette& palette, QWidget* parent);

signals:
    /// One of these comes when the user goes on.
    void explained(const cubewright::Explanation& explanation);
    void entered(const cubewright::CubeState& cube);

private:
    QLayout* makeEntry();
    QLayout* makeOutcome();
    void setFilming(bool filming);
    void follow(const Reading& reading);
    /// With each colour numbered as the face that it belongs to.
    Painting inFaceColours(const Colours& swatches) const;
    void examine();
    void showDraft();
    void askFor(std::optional<Face> face);
    void showOutcome(bool hasWholeFace, bool isExplicable);
    QString inWords(const Slip& slip) const;
    void goOn();

    const int m_size;
    const Moves m_moves;
    const Palette m_palette;
    const SlipSearch m_search;
    Draft m_draft;
    /// Whether the draft's faces lie as the user holds them. The camera cannot know that.
    bool m_isPlaced = true;
    std::optional<Face> m_asked;
    QString m_hold;
    /// What has been found: some slips, or else the whole cube.
    const Explanation* m_explanation = nullptr;
    std::optional<CubeState> m_whole;

    QLabel* m_guidance;
    PaintNet* m_net;
    Swatches* m_swatches;
    CameraView* m_camera;
    QPushButton* m_useCamera;
    QLabel* m_outcome;
    QLabel* m_picture;
    QLabel* m_caption;
    QPushButton* m_goOn;
};

} // namespace cubewright
