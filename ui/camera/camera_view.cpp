#include "ui/camera/camera_view.h"

#include "core/scan/reading_messages.h"
#include "ui/camera/grid_lines.h"
#include "ui/viewport/sticker_marks.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHideEvent>
#include <QPainter>
#include <QPushButton>

namespace cubewright {

class CameraView::Preview final : public QWidget {
public:
    Preview() { setAccessibleName(CameraView::tr("What the camera sees")); }

    void showFrame(const QImage& frame, const FilmScan::Glance& glance, bool isMirror)
    {
        m_frame = frame;
        m_glance = glance;
        m_isMirror = isMirror;
        update();
    }
    void clear() { showFrame({}, {}, false); }

    QSize minimumSizeHint() const override { return {240, 135}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return std::min(width * 9 / 16, 360); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_frame.isNull() ? palette().base() : QBrush(Qt::black));
        painter.drawRoundedRect(rect(), 6, 6);
        if (m_frame.isNull()) {
            icon("video").paint(&painter,
                                fitted({1, 1}, rect().adjusted(0, height() / 3, 0, -height() / 3)).toRect(),
                                Qt::AlignCenter, QIcon::Disabled);
            return;
        }
        if (m_isMirror)
            painter.setTransform({-1, 0, 0, 1, static_cast<double>(width()), 0});
        const QRectF bounds = fitted(m_frame.size(), rect());
        painter.drawImage(bounds, m_frame);
        for (const Grid& grid : m_glance.passedOver)
            painter.strokePath(linesOf(grid.outline, 1, bounds),
                               QPen(QColor(ringColours[0]), 1.5, Qt::DashLine));
        for (const Grid& grid : m_glance.used)
            painter.strokePath(linesOf(grid.outline, m_glance.size, bounds),
                               QPen(QColor(ringColours[1]), 1.5));

        using enum FilmScan::Glance::Hitch;
        if (m_glance.hitch != Blurred && m_glance.hitch != Covered)
            return;
        painter.resetTransform();
        const QRect strip(0, height() - fontMetrics().height() - 8, width(), fontMetrics().height() + 8);
        painter.fillRect(strip, QColor(0, 0, 0, 170));
        painter.setPen(Qt::white);
        painter.drawText(strip, Qt::AlignCenter,
                         m_glance.hitch == Blurred ? CameraView::tr("Blurred: hold it still")
                                                   : CameraView::tr("Partly hidden"));
    }

private:
    QImage m_frame;
    FilmScan::Glance m_glance;
    bool m_isMirror = false;
};

CameraView::CameraView(QWidget* parent)
    : QWidget(parent), m_preview(new Preview), m_advice(noteLabel()), m_cameras(new QComboBox)
{
    m_advice->setObjectName("camera-advice");
    m_advice->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_advice->setAlignment(Qt::AlignTop);
    m_cameras->setObjectName("camera-choice");
    m_cameras->setAccessibleName(tr("Camera"));
    m_cameras->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_cameras->hide();
    connect(m_cameras, &QComboBox::activated, this, &CameraView::openChosenCamera);

    auto* row = new QHBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    m_retry = addButton("camera-retry", tr("Try the Camera"), [this] { startCamera(); });
    addButton("open-video", tr("Open Video…"), [this] {
        const QString filter = tr("Videos") + " (*.mp4 *.m4v *.mov *.webm *.mkv *.avi *.ogv *.3gp)";
        if (const QStringList paths = chooseFiles(this, tr("A Video of the Cube"), filter); !paths.isEmpty())
            startVideo(paths.front());
    });
    row->addStretch(1);
    setFocusProxy(addButton("camera-stop", tr("Stop"), [this] { emit closeWanted(); }));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_preview);
    column->addWidget(m_advice);
    column->addWidget(m_cameras);
    column->addLayout(row);

    // People steer best by a picture of themselves that moves as a mirror's does.
    connect(&m_feed, &ScanFeed::frameSeen, this, [this](const QImage& frame, const FilmScan::Glance& glance) {
        m_preview->showFrame(frame, glance, m_isCamera);
    });
    connect(&m_feed, &ScanFeed::cubeRead, this, [this](Reading reading) {
        if (m_isCamera && reading.newest)
            std::swap(reading.newest->neighbours[1], reading.newest->neighbours[3]);
        emit cubeRead(reading);
    });
    connect(&m_feed, &ScanFeed::ended, this, [this](const QString& problem) {
        m_retry->show();
        problem.isEmpty() ? emit videoEnded() : showProblem(problem);
    });
}

const CameraSystem* CameraView::system()
{
    const Result<const CameraSystem*> loaded = m_system != nullptr ? m_system : loadCameraSystem();
    if (!loaded)
        showProblem(loaded.error());
    return m_system = loaded.value_or(nullptr);
}

void CameraView::startCamera()
{
    if (system() == nullptr)
        return;
    const QVariant last = m_cameras->currentData();
    m_cameras->clear();
    for (const Webcam& camera : m_system->cameras())
        m_cameras->addItem(camera.name, camera.id);
    m_cameras->setCurrentIndex(std::max(m_cameras->findData(last), 0));
    m_cameras->setVisible(m_cameras->count() > 1);
    if (m_cameras->count() == 0)
        showProblem(
            tr("No camera was found. Plug one in, or film the cube with a phone and open the video."));
    else
        openChosenCamera();
}

void CameraView::openChosenCamera()
{
    begin(true);
    m_feed.openCamera(*m_system, m_cameras->currentData().toByteArray());
}

void CameraView::startVideo(const QString& path)
{
    if (system() == nullptr)
        return;
    m_cameras->hide();
    begin(false);
    m_feed.openVideo(*m_system, path);
}

void CameraView::begin(bool isCamera)
{
    m_isCamera = isCamera;
    m_preview->clear();
    m_retry->hide();
    setAdvice(isCamera ? nextToShow({}) : tr("Looking for the cube…"));
    emit started();
}

void CameraView::setAdvice(const QString& sentence)
{
    m_advice->setText(sentence);
    m_advice->setForegroundRole(QPalette::WindowText);
}

void CameraView::showProblem(const QString& sentence)
{
    m_feed.close();
    m_preview->clear();
    m_retry->show();
    m_advice->setText(sentence);
    m_advice->setForegroundRole(QPalette::BrightText);
}

void CameraView::hideEvent(QHideEvent* event)
{
    if (event->spontaneous() && isRunning() && m_isCamera)
        showProblem(tr("The camera went off when the window was hidden."));
    if (event->spontaneous())
        return;
    m_feed.close();
    m_preview->clear();
}

} // namespace cubewright
