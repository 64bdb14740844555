#include "ui/export/preview_dialog.h"

#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace cubewright {

PreviewDialog::PreviewDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_warning(noteLabel({}, QPalette::BrightText)),
      m_preview(new QLabel), m_note(noteLabel()), m_foot(new QHBoxLayout)
{
    setWindowTitle(title);
    m_form->setSpacing(8);
    m_warning->setObjectName("warning");
    m_note->setObjectName("note");
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview->setBackgroundRole(QPalette::Dark);
    m_preview->setAutoFillBackground(true);

    auto* settings = new QVBoxLayout;
    settings->addLayout(m_form);
    settings->addWidget(m_warning);
    settings->addStretch();
    m_foot->addWidget(m_note, 1);
    auto* grid = new QGridLayout(this);
    grid->addLayout(settings, 0, 0);
    grid->addWidget(m_preview, 0, 1);
    grid->addLayout(m_foot, 1, 0, 1, 2);
    grid->setColumnMinimumWidth(0, 290);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    grid->setHorizontalSpacing(14);
    resize(800, 460);

    connect(&m_job, &Job::failed, m_warning, &QLabel::setText);
    connect(&m_job, &Job::progressed, this, [this] { m_note->setText(tr("Working…")); });
}

void PreviewDialog::addOutput(const QString& name, const QString& text, const std::function<void()>& make)
{
    // The buttons are made after the settings, and so follow them in the order of the Tab key.
    if (!m_buttons) {
        m_buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        m_foot->addWidget(m_buttons);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ActionRole);
    button->setObjectName(name);
    button->setDefault(true);
    connect(button, &QPushButton::clicked, this, make);
    m_outputs << button;
}

void PreviewDialog::showPreview(Drawing drawing, const QString& warning)
{
    m_drawing = std::move(drawing);
    setPossible(true, warning);
    draw();
}

void PreviewDialog::showFault(const QString& sentence)
{
    m_drawing = {};
    m_job.abandon();
    m_note->clear();
    setPossible(false, sentence);
}

void PreviewDialog::showWaiting(const QString& note)
{
    showFault({});
    m_note->setText(note);
}

void PreviewDialog::resizeEvent(QResizeEvent* /*event*/)
{
    draw();
}

void PreviewDialog::draw()
{
    m_isStale = m_job.isRunning();
    if (m_isStale)
        m_job.stop();
    if (m_isStale || !m_drawing || m_preview->geometry().topLeft().isNull())
        return;
    const QSize pixels = (m_preview->size() - QSize(24, 24)).expandedTo({50, 50}) * devicePixelRatioF();
    m_job.start([drawing = m_drawing, pixels](const Progress& progress) { return drawing(pixels, progress); },
                [this](const Result<Sketch>& sketch) {
                    if (sketch) {
                        QPixmap pixmap = QPixmap::fromImage(sketch->image);
                        pixmap.setDevicePixelRatio(devicePixelRatioF());
                        m_preview->setPixmap(pixmap);
                        m_note->setText(sketch->note);
                    }
                    if (m_isStale)
                        draw();
                    else if (!sketch)
                        showFault(sketch.error());
                });
}

void PreviewDialog::setPossible(bool isPossible, const QString& remark)
{
    m_warning->setText(remark);
    m_preview->setEnabled(isPossible);
    for (QPushButton* button : std::as_const(m_outputs))
        button->setEnabled(isPossible);
}

} // namespace cubewright
