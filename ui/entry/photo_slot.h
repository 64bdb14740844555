#pragma once

#include "ui/entry/photo_view.h"

class QLabel;
class QToolButton;

namespace cubewright {

/// A place for one photo, under its name and its buttons.
class PhotoSlot : public QWidget {
    Q_OBJECT

public:
    explicit PhotoSlot(QWidget* parent = nullptr);

    PhotoView& view() const { return *m_view; }
    /// That of the photo's file.
    QString name() const { return m_name; }

    void setPhoto(std::optional<Photo> photo, const QString& name = {});
    void setWanted(WantedShot shot, const QString& title, const QString& instruction);
    void setOutcome(int size, bool isUsed);

signals:
    /// The user has removed the photo or changed its grids.
    void edited();

private:
    void refresh();

    PhotoView* m_view;
    QLabel* m_title;
    QToolButton* m_corner;
    QToolButton* m_remove;
    QString m_name;
    QString m_emptyTitle;
};

} // namespace cubewright
