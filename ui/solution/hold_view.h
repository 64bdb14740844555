#pragma once

#include <QWidget>

class QLabel;

namespace cubewright {

class Workspace;

/// Says how to hold a real puzzle so that it matches the document's: by colours, or by the pictures that
/// cover them.
class HoldView : public QWidget {
    Q_OBJECT

public:
    explicit HoldView(Workspace& workspace);

    void refresh();

private:
    QPixmap pictureOf(int sticker) const;

    Workspace& m_workspace;
    QLabel* m_words;
    QWidget* m_pictures = nullptr;
};

} // namespace cubewright
