#pragma once

#include "core/document/document.h"
#include "ui/viewport/overlay.h"

namespace cubewright {

class Panel;
class Workspace;

/// Which stickers are picked, and all that can be done to their pictures. The Pictures panel is its view.
class PictureTools : public QObject {
    Q_OBJECT

public:
    explicit PictureTools(Workspace& workspace);

    /// Sticker identities, in the order in which they were picked.
    const std::vector<int>& selection() const { return m_selection; }
    void select(std::vector<int> stickers);
    /// With Ctrl or Shift, adds to the selection or takes from it.
    void pick(int position, Qt::KeyboardModifiers modifiers);
    void pickFace(int position);
    /// Adds a sticker, or its face, to the selection.
    void extend(int position);

    /// Whether a click picks every sticker of its colour.
    void setPicksFaces(bool faces);
    /// Whether one image is spread across the picked stickers of a face, or repeated on each.
    void setSpreads(bool spreads) { m_spreads = spreads; }

    void chooseImages();
    void place(const ImagePointer& image);
    void drop(const QStringList& paths, std::optional<int> position);
    void dropOnCube(const QStringList& paths, QPointF point);
    void removePictures();
    /// Takes off the pictures that belong to other shapes than the one on show.
    void removeHiddenPictures();

    /// The first picked sticker that has a picture, and that picture.
    std::optional<int> currentSticker() const;
    PicturePointer currentPicture() const;
    /// Changes that picture on every sticker that shows it. `continues` makes this one step with the last
    /// change.
    void changePicture(const Picture& changed, bool continues);
    void setCaption(const QString& caption, bool continues);

signals:
    /// The selection or a picture has changed.
    void changed();

private:
    std::vector<int> stickersAt(int position, bool wholeFace) const;
    std::vector<int> allStickers(int first = 0) const;
    /// Loads images and puts them on stickers: one on all of them, or several in order.
    void fill(const QStringList& paths, const std::vector<int>& stickers, bool byFace);
    /// `name` is for Undo.
    void edit(const Placements& placements, const QString& name, bool continues = false);
    /// The place of a sticker's face, as Undo names it.
    QString sideOf(int sticker) const;
    void showSelection();

    Workspace& m_workspace;
    Document& m_document;
    Panel* m_panel;
    std::vector<int> m_selection;
    ShapePointer m_shape;
    bool m_picksFaces = false;
    bool m_spreads = true;
    /// Counts the gestures, each of which is one step to undo.
    int m_gesture = 0;
    Overlay m_overlay;
};

} // namespace cubewright
