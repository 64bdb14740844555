#include "ui/pictures/picture_tools.h"

#include "ui/pictures/image_loading.h"
#include "ui/pictures/pictures_panel.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/widgets.h"
#include "ui/shell/workspace.h"
#include "ui/viewport/viewport.h"

#include <QMenu>

namespace cubewright {

PictureTools::PictureTools(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_document(workspace.document()),
      m_panel(workspace.addPanel("pictures-panel", tr("Pictures"), Qt::LeftDockWidgetArea,
                                 [this] { return scrolling(new PicturesPanel(m_workspace, *this)); })),
      m_size(workspace.model().size())
{
    QMenu* menu = workspace.menu(Menu::Design);
    workspace.addToggle(menu, "pictures", tr("&Pictures"), Qt::CTRL | Qt::Key_I, m_panel);
    workspace.addAction(menu, "fill-faces", tr("Fill &Faces with Images…"), {}, [this] {
        fill(chooseFiles(m_workspace.window(), tr("Choose up to Six Images"), imageFilter(), true),
             allStickers(), true);
    });
    workspace.addAction(menu, "fill-stickers", tr("Fill S&tickers from a Folder…"), {}, [this] {
        if (const QString folder = chooseFolder(m_workspace.window(), tr("Choose a Folder of Images"));
            !folder.isEmpty())
            fill({folder}, allStickers(), false);
    });
    workspace.addAction(menu, "remove", tr("&Remove All Pictures"), {}, [this] {
        if (!m_document.model().pictures().empty())
            m_document.edit(Placements{{allStickers(), nullptr}});
    });

    Viewport& viewport = workspace.viewport();
    connect(&viewport, &Viewport::stickerClicked, this, &PictureTools::pick);
    connect(&viewport, &Viewport::stickerDoubleClicked, this, &PictureTools::pickFace);
    connect(m_panel, &Panel::openChanged, this, [this](bool open) {
        m_workspace.viewport().setPicking(open);
        m_selection.clear();
        showSelection();
    });
    const auto startOver = [this] {
        ++m_generation;
        m_size = m_document.model().size();
        select({});
    };
    connect(&m_document, &Document::opened, this, startOver);
    connect(&m_document, &Document::changed, this, [this] { m_mayAmend = false; });
    connect(&m_document.model(), &CubeModel::designChanged, this, [this, startOver] {
        if (m_size != m_document.model().size())
            startOver();
        emit changed();
    });
}

void PictureTools::select(std::vector<int> stickers)
{
    if (!m_panel->isOpen())
        return;
    m_selection = std::move(stickers);
    m_mayAmend = false;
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
    if (std::ranges::count(m_selection, m_document.model().state().at(position).home) == 0)
        pick(position, Qt::ShiftModifier);
}

void PictureTools::setPicksFaces(bool faces)
{
    m_picksFaces = faces;
    if (faces && !m_selection.empty())
        select(stickersOf(m_size, faceOf(m_size, m_selection.front())));
}

void PictureTools::chooseImages()
{
    const QStringList paths = chooseFiles(m_workspace.window(), tr("Choose an Image"), imageFilter(), true);
    if (!paths.isEmpty())
        drop(paths, std::nullopt);
}

void PictureTools::place(const ImagePointer& image)
{
    edit(placementsFor(m_size, m_selection, {image}, m_spreads), false);
}

void PictureTools::drop(const QStringList& paths, std::optional<int> position)
{
    const QStringList images = imagesIn(paths);
    const std::vector<int> under = position ? stickersAt(*position, m_picksFaces) : std::vector<int>();
    const bool onSelection =
        !m_selection.empty() && (under.empty() || std::ranges::count(m_selection, under.front()) > 0);
    const std::vector<int>& target = onSelection ? m_selection : under;
    const auto faceCount = std::ssize(placementsFor(m_size, target, {}, true));
    if (images.size() == 1 && target.empty())
        m_workspace.showStatus(tr("Drop the image on a sticker."));
    else if (images.size() == 1)
        fill(images, target, false);
    else if (onSelection && target.size() > 1 && (!m_picksFaces || faceCount > 1))
        fill(images, target, images.size() <= faceCount);
    else if (const int first = target.empty() ? 0 : target.front(); images.size() <= 6)
        fill(paths, allStickers(positionOf(m_size, {faceOf(m_size, first), 0, 0})), true);
    else
        fill(images, allStickers(first), false);
}

void PictureTools::dropOnCube(const QStringList& paths, QPointF point)
{
    const std::optional<Place> place = m_workspace.viewport().view().placeAt(point);
    drop(paths, place ? std::optional(positionOf(m_size, *place)) : std::nullopt);
}

void PictureTools::removePictures()
{
    edit({{m_selection, nullptr}}, false);
}

PicturePointer PictureTools::currentPicture() const
{
    for (const int sticker : m_selection) {
        if (PicturePointer picture = m_document.model().look().artwork.at(sticker))
            return picture;
    }
    return nullptr;
}

void PictureTools::changePicture(const Picture& changed, bool continues)
{
    const Placements all = m_document.model().look().artwork.placements();
    if (const auto current = std::ranges::find(all, currentPicture(), &Placement::picture);
        current != all.end()) {
        const bool isBlank = !changed.image && changed.caption.isEmpty();
        edit({{current->stickers, isBlank ? nullptr : std::make_shared<const Picture>(changed)}}, continues);
    }
}

void PictureTools::setCaption(const QString& caption, bool continues)
{
    if (const PicturePointer current = currentPicture(); current && current->image) {
        Picture changed = *current;
        changed.caption = caption;
        changePicture(changed, continues);
        return;
    }
    edit(caption.isEmpty() ? Placements{{m_selection, nullptr}}
                           : placementsFor(m_size, m_selection, {.caption = caption}, m_spreads),
         continues);
}

std::vector<int> PictureTools::stickersAt(int position, bool wholeFace) const
{
    const int home = m_document.model().state().at(position).home;
    return wholeFace ? stickersOf(m_size, faceOf(m_size, home)) : std::vector{home};
}

std::vector<int> PictureTools::allStickers(int first) const
{
    std::vector<int> stickers(stickerCount(m_size));
    std::ranges::generate(stickers, [&] { return first++ % stickerCount(m_size); });
    return stickers;
}

void PictureTools::fill(const QStringList& paths, std::vector<int> stickers, bool byFace)
{
    const QStringList images = imagesIn(paths);
    const bool isSingle = images.size() == 1 && !byFace && images == paths;
    const qsizetype room =
        byFace ? std::ssize(placementsFor(m_size, stickers, {}, true)) : std::ssize(stickers);
    if (images.isEmpty() && !paths.isEmpty())
        m_workspace.showError(tr("There are no images in that folder."));
    if (images.size() > room)
        m_workspace.showStatus(
            tr("There is room for only %n of the images.", nullptr, static_cast<int>(room)));
    loadImages(m_workspace, images.mid(0, room),
               [=, this, stickers = std::move(stickers),
                generation = m_generation](const std::vector<ImagePointer>& loaded) {
                   if (generation == m_generation)
                       edit(isSingle ? placementsFor(m_size, stickers, {loaded.front()}, m_spreads)
                                     : dealImages(m_size, stickers, loaded, byFace),
                            false);
               });
}

void PictureTools::edit(Placements placements, bool continues)
{
    if (placements.empty())
        return;
    if (continues && m_mayAmend)
        m_document.amend(std::move(placements));
    else
        m_document.edit(std::move(placements));
    m_mayAmend = true;
}

void PictureTools::showSelection()
{
    StickerMarks marks;
    marks.set(m_selection, Mark::Highlighted);
    m_workspace.viewport().setMarks(marks);
    emit changed();
}

} // namespace cubewright
