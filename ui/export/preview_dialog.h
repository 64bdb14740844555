#pragma once

#include "core/files/files.h"
#include "ui/jobs/job.h"

#include <QDialog>
#include <QImage>

class QDialogButtonBox;
class QFormLayout;
class QHBoxLayout;
class QLabel;

namespace cubewright {

/// Settings at the left, and at the right what they will make, drawn off the GUI thread.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    struct Sketch {
        QImage image;
        /// Stands under it.
        QString note;
    };

    /// Makes an image that fits these pixels. It holds copies of all that it needs.
    using Drawing = std::function<Result<Sketch>(QSize pixels, const Progress&)>;

protected:
    PreviewDialog(const QString& title, QWidget* parent);

    QFormLayout& form() const { return *m_form; }
    /// A button that is enabled while there is something to make. The last one is the default.
    void addOutput(const QString& name, const QString& text, const std::function<void()>& make);

    void showPreview(Drawing drawing, const QString& warning = {});
    /// Says why nothing can be made.
    void showFault(const QString& sentence);
    /// Says what must be done before anything can be made.
    void showWaiting(const QString& note);

    void resizeEvent(QResizeEvent* event) override;

private:
    void draw();
    void setPossible(bool isPossible, const QString& remark);

    QFormLayout* m_form;
    QLabel* m_warning;
    QLabel* m_preview;
    QLabel* m_note;
    QHBoxLayout* m_foot;
    QDialogButtonBox* m_buttons = nullptr;
    QList<QPushButton*> m_outputs;
    Drawing m_drawing;
    Job m_job;
    /// Whether something has changed since the preview that is being drawn was begun.
    bool m_isStale = false;
};

} // namespace cubewright
