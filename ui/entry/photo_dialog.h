#pragma once

#include "core/scan/scan.h"
#include "ui/jobs/job.h"

#include <QDialog>

class QComboBox;
class QGridLayout;
class QLabel;

namespace cubewright {

class PhotoView;

/// Collects a photo of each face, and reads the cube from them. It keeps its photos when it is closed.
class PhotoDialog : public QDialog {
    Q_OBJECT

public:
    explicit PhotoDialog(QWidget* parent = nullptr);

    /// Files go to the faces that their names speak of, or else in order to `first` and the faces that have
    /// no photo yet. Six at once replace all, and are read at once if `readIfSure` and all grids are found.
    void addPhotos(const QStringList& filesAndFolders, std::optional<Face> first = {},
                   bool readIfSure = false);

signals:
    void cubeRead(const cubewright::Reading& reading);

private:
    /// A header in this row, and the photo in the next.
    void addSlot(QGridLayout& grid, Face face, int row, int column);
    std::vector<Face> facesFor(const QStringList& paths, std::optional<Face> first) const;
    void choosePhotos(std::optional<Face> first);
    void guessSize();
    void read();

    void refresh();

    std::array<PhotoView*, 6> m_views{};
    QComboBox* m_size;
    QLabel* m_status;
    QPushButton* m_read;
    QStringList m_problems;
    Job m_job;
};

} // namespace cubewright
