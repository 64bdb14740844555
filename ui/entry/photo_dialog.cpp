#include "ui/entry/photo_dialog.h"

#include "core/messages/notation_messages.h"
#include "core/messages/state_messages.h"
#include "core/picture/image.h"
#include "ui/entry/face_order.h"
#include "ui/entry/photo_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>

namespace cubewright {

PhotoDialog::PhotoDialog(QWidget* parent) : QDialog(parent), m_size(new QComboBox), m_status(noteLabel())
{
    setWindowTitle(tr("My Cube from Photos"));
    auto* slotGrid = new QGridLayout;
    slotGrid->setHorizontalSpacing(12);
    for (int index = 0; index < 6; ++index)
        addSlot(*slotGrid, entryOrder[index], index / 3 * 2, index % 3);

    for (int size = minSize; size <= maxScanSize; ++size)
        m_size->addItem(sizeName(size), size);
    m_size->setCurrentIndex(m_size->findData(3));
    m_size->setAccessibleName(tr("Size of the cube"));
    connect(m_size, &QComboBox::currentIndexChanged, this, &PhotoDialog::refresh);
    auto* choose = new QPushButton(tr("&Choose Photos…"));
    connect(choose, &QPushButton::clicked, this, [this] { choosePhotos({}); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_read = buttons->addButton(tr("&Read Colours"), QDialogButtonBox::AcceptRole);
    m_read->setObjectName("read-colours");
    connect(buttons, &QDialogButtonBox::accepted, this, &PhotoDialog::read);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_status->setObjectName("photo-status");

    auto* footer = new QHBoxLayout;
    footer->addWidget(choose);
    footer->addWidget(m_size);
    footer->addWidget(m_status, 1);
    footer->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addLayout(slotGrid, 1);
    column->addSpacing(6);
    column->addLayout(footer);
    acceptFileDrops(this, [this](const QStringList& paths, QPointF) { addPhotos(paths); });
    connect(&m_job, &Job::failed, this, [this](const QString& sentence) {
        m_problems = {sentence};
        refresh();
    });
    resize(920, 600);
    refresh();
}

void PhotoDialog::addSlot(QGridLayout& grid, Face face, int row, int column)
{
    PhotoView* view = m_views[indexOf(face)] = new PhotoView;
    view->setObjectName(QString("photo-") + faceLetters[indexOf(face)]);
    view->setAccessibleName(tr("Photo of the %1 face").arg(faceName(face)));
    connect(view, &PhotoView::outlineChanged, this, &PhotoDialog::refresh);
    connect(view, &PhotoView::photoWanted, this, [this, face] { choosePhotos(face); });
    acceptFileDrops(view, [this, face](const QStringList& paths, QPointF) { addPhotos(paths, face); });

    auto* title = new QComboBox;
    title->setAccessibleName(tr("The face that this photo shows"));
    title->setToolTip(tr("Choose another face to exchange the two photos"));
    for (const Face other : entryOrder)
        title->addItem(faceTitle(other));
    title->setCurrentText(faceTitle(face));
    connect(title, &QComboBox::activated, this, [this, title, view, face](int index) {
        PhotoView* other = m_views[indexOf(entryOrder[index])];
        const auto shot = other->shot();
        other->setShot(view->shot());
        view->setShot(shot);
        title->setCurrentText(faceTitle(face));
        refresh();
    });

    auto* header = new QHBoxLayout;
    header->setSpacing(6);
    header->addWidget(title);
    header->addWidget(noteLabel(howToShow(face)), 1);
    header->addWidget(iconButton("open", tr("Choose Another Photo"), [this, face] { choosePhotos(face); }));
    grid.addLayout(header, row, column);
    grid.addWidget(view, row + 1, column);
    grid.setRowStretch(row + 1, 1);
    grid.setColumnStretch(column, 1);
}

std::vector<Face> PhotoDialog::facesFor(const QStringList& paths, std::optional<Face> first) const
{
    std::vector<Face> named;
    for (const QString& path : paths) {
        if (const auto face = faceNamedBy(path); face && std::ranges::count(named, *face) == 0)
            named.push_back(*face);
    }
    if (std::ssize(named) == paths.size() && !(first && paths.size() == 1))
        return named;
    std::vector<Face> faces(entryOrder.begin(), entryOrder.end());
    if (paths.size() < 6)
        std::ranges::sort(faces, {}, [&](Face face) {
            return std::tuple(face != first, m_views[indexOf(face)]->shot().has_value(),
                              std::ranges::find(entryOrder, face));
        });
    return faces;
}

void PhotoDialog::choosePhotos(std::optional<Face> first)
{
    if (const QStringList paths = chooseFiles(this, tr("Photos of the Cube"), imageFilter(), true);
        !paths.isEmpty())
        addPhotos(paths, first);
}

void PhotoDialog::addPhotos(const QStringList& filesAndFolders, std::optional<Face> first, bool readIfSure)
{
    if (m_job.isRunning())
        return;
    const QStringList paths = imagesIn(filesAndFolders);
    m_problems.clear();
    if (paths.isEmpty() || paths.size() > 6) {
        m_problems << tr("Give up to six photos, one for each face. There were %1.").arg(paths.size());
        refresh();
        return;
    }
    m_job.start([paths](const Progress&) { return loadPhotos(paths); },
                [this, faces = facesFor(paths, first), readIfSure](const QList<Result<Photo>>& photos) {
                    for (qsizetype index = 0; index < photos.size(); ++index) {
                        if (photos[index])
                            m_views[indexOf(faces[index])]->setShot({{*photos[index]}});
                        else
                            m_problems << photos[index].error();
                    }
                    guessSize();
                    refresh();
                    if (readIfSure && photos.size() == 6 && m_problems.isEmpty() && m_read->isEnabled())
                        read();
                });
    refresh();
}

void PhotoDialog::guessSize()
{
    std::vector<Grids> grids;
    for (const PhotoView* view : m_views) {
        if (view->shot())
            grids.push_back(view->shot()->photo.grids);
    }
    if (const auto size = likeliestSize(grids))
        m_size->setCurrentIndex(m_size->findData(*size));
}

void PhotoDialog::read()
{
    std::array<FacePhoto, 6> faces;
    std::ranges::transform(m_views, faces.begin(), [](const PhotoView* view) {
        return FacePhoto{view->shot()->photo.image, view->outline()};
    });
    m_job.start(
        [size = m_size->currentData().toInt(), faces](const Progress&) { return readCube(size, faces); },
        [this](const Reading& reading) {
            refresh();
            if (!isVisible())
                return;
            accept();
            emit cubeRead(reading);
        });
    refresh();
}

void PhotoDialog::refresh()
{
    int missing = 0;
    int unplaced = 0;
    for (PhotoView* view : m_views) {
        view->setCubeSize(m_size->currentData().toInt());
        missing += view->shot() ? 0 : 1;
        unplaced += view->shot() && !view->isReady() ? 1 : 0;
    }
    m_read->setEnabled(!m_job.isRunning() && missing + unplaced == 0);
    m_read->setDefault(m_read->isEnabled());
    m_status->setForegroundRole(!m_job.isRunning() && (unplaced > 0 || !m_problems.isEmpty())
                                    ? QPalette::BrightText
                                    : QPalette::WindowText);
    m_status->setText(
        m_job.isRunning()       ? tr("Looking at the photos…")
        : !m_problems.isEmpty() ? m_problems.first()
        : unplaced > 0
            ? tr("No grid was found in %n photo(s). Drag the pink corners onto the face’s corners.", nullptr,
                 unplaced)
        : missing > 0 ? tr("%n photo(s) to go. Take each one square on, in even light.", nullptr, missing)
                      : tr("If a grid is off its face, drag its corners."));
}

} // namespace cubewright
