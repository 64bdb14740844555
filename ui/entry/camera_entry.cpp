#include "ui/entry/camera_entry.h"

#include "core/scan/reading_messages.h"
#include "ui/camera/camera_view.h"
#include "ui/camera/scan_choices.h"
#include "ui/entry/draft.h"

#include <QBoxLayout>

namespace cubewright {

CameraEntry::CameraEntry(Draft& draft, QWidget* parent)
    : QWidget(parent), m_draft(draft), m_view(new CameraView), m_choices(new ScanChoices)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_choices);
    column->addWidget(m_view);

    connect(m_choices, &ScanChoices::changed, this, [this] { m_view->setOptions(m_choices->options()); });
    connect(m_view, &CameraView::started, this, [this] {
        m_reading = {};
        m_hasChangedDraft = false;
    });
    connect(m_view, &CameraView::cubeRead, this, &CameraEntry::follow);
    connect(m_view, &CameraView::closeWanted, this, &CameraEntry::finish);
    connect(m_view, &CameraView::videoEnded, this,
            [this] { m_reading.hasAllPieces() ? finish() : m_view->setAdvice(flawInVideo(m_reading)); });
}

void CameraEntry::follow(const Reading& reading)
{
    m_reading = reading;
    m_view->setAdvice(nextToShow(reading));
    // Faces that do not fit would only make the cube flicker.
    if (reading.flaw == Reading::Flaw::NoCube || reading.flaw == Reading::Flaw::Misfit)
        return;
    const Draft::Sheet sheet =
        Draft::Sheet::of(reading.painting,
                         reading.flaw == Reading::Flaw::FacesMissing ? std::vector<int>() : reading.doubtful);
    if (sheet != m_draft.sheet())
        m_draft.replace(sheet, std::exchange(m_hasChangedDraft, true));
    if (reading.isCertain())
        finish();
    else if (reading.newest)
        emit faceShown(reading.newest->face);
}

void CameraEntry::finish()
{
    const Reading reading = std::exchange(m_reading, {});
    // What is left of an unfinished scan keeps its doubts.
    if (reading.flaw != Reading::Flaw::NoCube)
        m_draft.replace(Draft::Sheet::of(reading.painting, reading.doubtful), m_hasChangedDraft);
    emit finished((reading.isCertain() ? QStringList{nextToShow(reading)} : QStringList()) +
                  remarksOn(reading));
}

} // namespace cubewright
