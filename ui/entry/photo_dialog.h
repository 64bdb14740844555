#pragma once

#include "core/scan/scan.h"
#include "ui/jobs/job.h"

#include <QDialog>

class QGridLayout;
class QLabel;
class QRadioButton;

namespace cubewright {

class PhotoSlot;
class ScanChoices;

/// Collects photos of a cube, and says at each change what they make. It keeps them when it is closed.
class PhotoDialog : public QDialog {
    Q_OBJECT

public:
    explicit PhotoDialog(QWidget* parent = nullptr);

    /// Adds photos, and takes the cube without asking if they leave nothing to decide.
    void dropPhotos(const QStringList& filesAndFolders);

signals:
    /// `remarks` are what the user should know of how it was read.
    void cubeRead(const cubewright::Reading& reading, const QStringList& remarks);
    void videoGiven(const QString& path);

private:
    /// Files go to the faces that their names speak of, or else to `first` and the empty slots. Six or more
    /// at once replace all.
    void addPhotos(const QStringList& filesAndFolders, PhotoSlot* first = nullptr);
    void place(const QStringList& paths, const QList<Result<Photo>>& photos, PhotoSlot* first);
    void choosePhotos(PhotoSlot* first);
    void removePhotos();
    PhotoSlot* addSlot();
    std::vector<PhotoSlot*> filledSlots() const;
    QStringList names() const;
    void layOutSlots();

    void readSoon();
    void read();
    void conclude(const Reading& reading);
    bool hasUnusedPhoto() const;
    void takeCube();
    void refresh();

    std::vector<PhotoSlot*> m_slots;
    QGridLayout* m_grid;
    QRadioButton* m_byCorners;
    ScanChoices* m_choices;
    QLabel* m_status;
    QPushButton* m_removeAll;
    QPushButton* m_take;

    QStringList m_problems;
    /// Unset while the photos have changed since.
    std::optional<Reading> m_reading;
    bool m_takesIfSure = false;
    /// Whether the photos, as they are, have given a cube.
    bool m_isUsed = false;
    QTimer m_delay;
    Job m_loading;
    Job m_reader;
};

} // namespace cubewright
