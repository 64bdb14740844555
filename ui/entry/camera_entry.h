#pragma once

#include "core/scan/reading.h"

#include <QWidget>

namespace cubewright {

class CameraView;
class Draft;
class ScanChoices;

/// The part of My Cube that fills a draft from a camera or a video, in one step to undo.
class CameraEntry : public QWidget {
    Q_OBJECT

public:
    explicit CameraEntry(Draft& draft, QWidget* parent = nullptr);

    CameraView& view() const { return *m_view; }

signals:
    /// The face of the draft that is before the camera.
    void faceShown(cubewright::Face face);
    /// The cube is certain, or the video has shown all of it, or the user has pressed Stop.
    void finished(const QStringList& remarks);

private:
    void follow(const Reading& reading);
    void finish();

    Draft& m_draft;
    CameraView* m_view;
    ScanChoices* m_choices;
    Reading m_reading;
    bool m_hasChangedDraft = false;
};

} // namespace cubewright
