#pragma once

#include "core/document/document.h"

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

    /// The picture on the first picked sticker that has one.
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
    void fill(const QStringList& paths, std::vector<int> stickers, bool byFace);
    void edit(Placements placements, bool continues);
    void showSelection();

    Workspace& m_workspace;
    Document& m_document;
    Panel* m_panel;
    std::vector<int> m_selection;
    int m_size;
    bool m_picksFaces = false;
    bool m_spreads = true;
    /// Counts the puzzles and sizes there have been, so that images never land on one that they were not
    /// meant for.
    int m_generation = 0;
    /// Whether the newest record is one that edit() may go on with.
    bool m_mayAmend = false;
};

} // namespace cubewright
