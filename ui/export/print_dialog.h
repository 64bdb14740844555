#pragma once

#include "core/export/sticker_sheet.h"
#include "ui/jobs/job.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace cubewright {

class Workspace;

/// Takes the real puzzle's measures, shows the sticker sheet, and prints it or saves it as a PDF.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    explicit PrintDialog(Workspace& workspace);
    ~PrintDialog() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeSettings();
    QDoubleSpinBox* addLength(QFormLayout* form, const QString& name, const QString& label, double least,
                              double most);
    const PuzzleShape& shape() const { return m_look.artwork.shape(); }
    SheetOptions options() const;
    void setStickers(const SheetOptions& options);
    Result<StickerSheet> sheetFor(const SheetOptions& options) const;
    void refresh();
    void print();
    void savePdf();

    Workspace& m_workspace;
    /// As it was when the dialog opened.
    Look m_look;
    /// If not, the gap between stickers is asked for in place of their length.
    bool m_hasSquares;
    QDoubleSpinBox* m_edge = nullptr;
    QDoubleSpinBox* m_sticker = nullptr;
    QDoubleSpinBox* m_radius = nullptr;
    QDoubleSpinBox* m_bleed = nullptr;
    QComboBox* m_paper;
    QSpinBox* m_page;
    QLabel* m_warning;
    QLabel* m_preview;
    QList<QPushButton*> m_outputs;
    Job m_drawing;
    /// Whether something has changed since the preview that is being drawn was begun.
    bool m_isStale = false;
};

} // namespace cubewright
