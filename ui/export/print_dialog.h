#pragma once

#include "core/export/export.h"
#include "ui/export/preview_dialog.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace cubewright {

class Workspace;

/// Takes the real puzzle's measures, shows the stickers, the paper model, the card and the solution, and
/// prints them or saves them as a PDF.
class PrintDialog : public PreviewDialog {
    Q_OBJECT

public:
    explicit PrintDialog(Workspace& workspace);
    ~PrintDialog() override;

private:
    void addParts();
    void addMeasures();
    QDoubleSpinBox* addLength(const QString& name, const QString& label, double least, double most);
    const PuzzleShape& shape() const { return m_look.artwork.shape(); }
    SheetOptions options() const;
    void setStickers(const SheetOptions& options);
    ExportOptions exportOptions() const;
    /// Finds the solution, and then shows it.
    void solve();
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
    std::vector<std::pair<QCheckBox*, PrintPart>> m_parts;
    /// The part that has just been ticked, which the preview is to show.
    PrintPart m_added = nullptr;
    /// Set once a solution has been asked for and looked for.
    std::optional<Result<Challenge>> m_challenge;
    Job m_solving;
};

} // namespace cubewright
