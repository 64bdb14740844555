#include "ui/pictures/picture_tools.h"

#include "core/puzzle/facet_words.h"
#include "ui/pictures/image_loading.h"
#include "ui/pictures/pictures_panel.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QMenu>

namespace cubewright {

PictureTools::PictureTools(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_document(workspace.document()),
      m_panel(workspace.addPanel(
          "pictures-panel", tr("Pictures"), Qt::LeftDockWidgetArea,
          [this](const Panel&) { return scrolling(new PicturesPanel(m_workspace, *this)); })),
      m_shape(workspace.model().state().shapePointer()), m_overlay(workspace.viewport())
{
    QMenu* menu = workspace.menu(Menu::Design);
    workspace.addToggle(menu, "pictures", tr("&Pictures"), Qt::CTRL | Qt::Key_I, m_panel);
    QAction* fillFaces = workspace.addAction(menu, "fill-faces", tr("Fill &Faces with Images…"), {}, [this] {
        fill(chooseFiles(m_workspace.window(), tr("Choose an Image for Each Face"), imageFilter(), true),
             allStickers(), true);
    });
    QAction* fillStickers =
        workspace.addAction(menu, "fill-stickers", tr("Fill S&tickers from a Folder…"), {}, [this] {
            if (const QString folder = chooseFolder(m_workspace.window(), tr("Choose a Folder of Images"));
                !folder.isEmpty())
                fill({folder}, allStickers(), false);
        });
    QAction* removeAll = workspace.addAction(menu, "remove", tr("&Remove All Pictures"), {}, [this] {
        Design design = m_document.model().design();
        design.artworks.clear();
        m_document.setDesign(design, tr("remove all pictures"));
    });
    for (QAction* action : {fillFaces, fillStickers, removeAll})
        workspace.enableFor(action, Edit::Design);

    Viewport& viewport = workspace.viewport();
    connect(&viewport, &Viewport::stickerClicked, this, &PictureTools::pick);
    connect(&viewport, &Viewport::stickerDoubleClicked, this, &PictureTools::pickFace);
    connect(m_panel, &Panel::openChanged, this, [this] {
        m_selection.clear();
        showSelection();
    });
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        const bool isReshaped =
            *std::exchange(m_shape, m_document.model().state().shapePointer()) != m_document.model().shape();
        if (change.opened || isReshaped)
            select({});
        else if (change.design)
            emit changed();
    });
}

void PictureTools::select(std::vector<int> stickers)
{
    if (!m_panel->isOpen() && !stickers.empty())
        return;
    m_selection = std::move(stickers);
    ++m_gesture;
    showSelection();
}

void PictureTools::pick(int position, Qt::KeyboardModifiers modifiers)
{
    if (!m_panel->isOpen())
        return;
    std::vector<int> stickers = stickersAt(position, m_picksFaces);
    if (modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
        std::vector<int> others = m_selection;
        const std::size_t removed =
            std::erase_if(others, [&](int sticker) { return std::ranges::binary_search(stickers, sticker); });
        stickers.resize(removed == stickers.size() ? 0 : stickers.size());
        stickers.insert(stickers.begin(), others.begin(), others.end());
    }
    select(stickers);
}

void PictureTools::pickFace(int position)
{
    if (m_panel->isOpen())
        select(stickersAt(position, true));
}

void PictureTools::extend(int position)
{
    if (!std::ranges::contains(m_selection, m_document.model().state().stickerAt(position)))
        pick(position, Qt::ShiftModifier);
}

void PictureTools::setPicksFaces(bool faces)
{
    m_picksFaces = faces;
    if (faces && !m_selection.empty())
        select(m_shape->stickersOn(m_shape->facetOf(m_selection.front())));
}

void PictureTools::chooseImages()
{
    const QStringList paths = chooseFiles(m_workspace.window(), tr("Choose an Image"), imageFilter(), true);
    if (!paths.isEmpty())
        drop(paths, std::nullopt);
}

void PictureTools::place(const ImagePointer& image)
{
    if (!m_selection.empty())
        edit(placementsFor(*m_shape, m_selection, {image}, m_spreads),
             tr("place %1 picture").arg(sideOf(m_selection.front())));
}

void PictureTools::drop(const QStringList& paths, std::optional<int> position)
{
    const QStringList images = imagesIn(paths);
    const std::vector<int> under = position ? stickersAt(*position, m_picksFaces) : std::vector<int>();
    const bool onSelection =
        !m_selection.empty() && (under.empty() || std::ranges::contains(m_selection, under.front()));
    const std::vector<int>& target = onSelection ? m_selection : under;
    const auto faceCount = std::ssize(placementsFor(*m_shape, target, {}, true));
    if (images.size() == 1 && target.empty())
        m_workspace.showStatus(tr("Drop the image on a sticker."));
    else if (images.size() == 1)
        fill(images, target, false);
    else if (onSelection && target.size() > 1 && (!m_picksFaces || faceCount > 1))
        fill(paths, target, images.size() <= faceCount);
    else if (const int first = target.empty() ? 0 : target.front();
             images.size() <= std::ssize(m_shape->facets))
        fill(paths, allStickers(m_shape->facets[m_shape->facetOf(first)].firstSticker), true);
    else
        fill(paths, allStickers(first), false);
}

void PictureTools::dropOnCube(const QStringList& paths, QPointF point)
{
    drop(paths, m_workspace.viewport().positionAt(point));
}

void PictureTools::removePictures()
{
    if (!m_selection.empty())
        edit({{m_selection, nullptr}}, tr("remove %1 picture").arg(sideOf(m_selection.front())));
}

void PictureTools::removeHiddenPictures()
{
    Design design = m_document.model().design();
    std::erase_if(design.artworks, [this](const auto& artwork) { return artwork.first != m_shape->name; });
    m_document.setDesign(design, tr("remove hidden pictures"));
}

std::optional<int> PictureTools::currentSticker() const
{
    for (const int sticker : m_selection) {
        if (m_document.model().look().artwork.at(sticker))
            return sticker;
    }
    return std::nullopt;
}

PicturePointer PictureTools::currentPicture() const
{
    const std::optional<int> sticker = currentSticker();
    return sticker ? m_document.model().look().artwork.at(*sticker) : nullptr;
}

void PictureTools::changePicture(const Picture& changed, bool continues)
{
    const Placements all = m_document.model().look().artwork.placements();
    if (const auto current = std::ranges::find(all, currentPicture(), &Placement::picture);
        current != all.end()) {
        const bool isBlank = !changed.image && changed.caption.isEmpty();
        const QString name =
            changed.crop != current->picture->crop ? tr("crop %1 picture") : tr("change %1 caption");
        edit({{current->stickers, isBlank ? nullptr : std::make_shared<const Picture>(changed)}},
             name.arg(sideOf(current->stickers.front())), continues);
    }
}

void PictureTools::setCaption(const QString& caption, bool continues)
{
    const PicturePointer current = currentPicture();
    if (current && current->image) {
        Picture changed = *current;
        changed.caption = caption;
        changePicture(changed, continues);
        return;
    }
    if (m_selection.empty())
        return;
    Placements placements{{m_selection, nullptr}};
    if (!caption.isEmpty())
        placements = placementsFor(
            *m_shape, m_selection,
            {.caption = caption, .lettering = current ? current->lettering : Lettering()}, m_spreads);
    edit(placements, tr("change %1 caption").arg(sideOf(m_selection.front())), continues);
}

std::vector<int> PictureTools::stickersAt(int position, bool wholeFace) const
{
    const int home = m_document.model().state().stickerAt(position);
    return wholeFace ? m_shape->stickersOn(m_shape->facetOf(home)) : std::vector{home};
}

std::vector<int> PictureTools::allStickers(int first) const
{
    std::vector<int> stickers(m_shape->stickerCount());
    std::ranges::generate(stickers, [&] { return first++ % m_shape->stickerCount(); });
    return stickers;
}

void PictureTools::fill(const QStringList& paths, const std::vector<int>& stickers, bool byFace)
{
    const FoundImages found = findImages(paths);
    const bool isSingle = paths.size() == 1 && !byFace && found.images == paths;
    const qsizetype room =
        byFace ? std::ssize(placementsFor(*m_shape, stickers, {}, true)) : std::ssize(stickers);
    if (found.images.isEmpty() && !paths.isEmpty())
        m_workspace.showError(tr("There are no images in that folder."));
    // They go to the shape that they were meant for, wherever the playhead has got to by then.
    const auto place = [=, this, shape = m_shape, spreads = m_spreads,
                        side = stickers.empty() ? QString() : sideOf(stickers.front()),
                        generation = m_document.generation()](const std::vector<ImagePointer>& loaded) {
        if (generation != m_document.generation())
            return;
        Design design = m_document.model().design();
        design.place(*shape, isSingle ? placementsFor(*shape, stickers, {loaded.front()}, spreads)
                                      : dealImages(*shape, stickers, loaded, byFace));
        const auto count = static_cast<int>(loaded.size());
        m_document.setDesign(design,
                             count == 1 ? tr("place %1 picture").arg(side)
                                        : tr("place %Ln picture(s)", nullptr, count),
                             Source::Job);
    };
    loadImages(m_workspace, found, room, place);
}

void PictureTools::edit(const Placements& placements, const QString& name, bool continues)
{
    Design design = m_document.model().design();
    design.place(*m_shape, placements);
    m_gesture += continues ? 0 : 1;
    m_document.setDesign(std::move(design), name, Source::User, m_gesture);
}

QString PictureTools::sideOf(int sticker) const
{
    return facetWord(m_shape->facets[m_shape->facetOf(sticker)]);
}

void PictureTools::showSelection()
{
    StickerMarks marks;
    marks.set(m_selection, Mark::Highlighted);
    m_overlay.show({.marks = marks, .isPicking = m_panel->isOpen()});
    emit changed();
}

} // namespace cubewright
