#include "ui/entry/photo_dialog.h"

#include "core/camera/camera.h"
#include "core/messages/notation_messages.h"
#include "core/picture/image.h"
#include "core/scan/reading_messages.h"
#include "ui/camera/scan_choices.h"
#include "ui/entry/face_order.h"
#include "ui/entry/photo_slot.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>
#include <QRadioButton>

namespace cubewright {
namespace {

constexpr int mostPhotos = 48;

} // namespace

PhotoDialog::PhotoDialog(QWidget* parent)
    : QDialog(parent), m_byCorners(new QRadioButton(tr("&Two corners"))), m_choices(new ScanChoices),
      m_status(noteLabel()), m_removeAll(new QPushButton(tr("Remove &All")))
{
    setWindowTitle(tr("My Cube from Photos"));
    auto* byFaces = new QRadioButton(tr("&Six faces"));
    byFaces->setChecked(true);
    m_byCorners->setObjectName("by-corners");
    connect(m_byCorners, &QRadioButton::toggled, this, &PhotoDialog::layOutSlots);
    auto* header = new QHBoxLayout;
    header->addWidget(byFaces);
    header->addWidget(m_byCorners);
    header->addSpacing(12);
    header->addWidget(noteLabel(tr("In any order, and any way up.")), 1);
    header->addWidget(m_choices);
    connect(m_choices, &ScanChoices::changed, this, &PhotoDialog::readSoon);

    auto* sheet = new QWidget;
    m_grid = new QGridLayout(sheet);
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(12);
    for (const Face face : entryOrder)
        addSlot()->view().setObjectName(QString("photo-") + faceLetters[indexOf(face)]);

    auto* choose = new QPushButton(tr("&Choose Photos…"));
    connect(choose, &QPushButton::clicked, this, [this] { choosePhotos(nullptr); });
    connect(m_removeAll, &QPushButton::clicked, this, &PhotoDialog::removePhotos);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_take = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_take->setObjectName("read-colours");
    connect(buttons, &QDialogButtonBox::accepted, this, &PhotoDialog::takeCube);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_status->setObjectName("photo-status");
    m_status->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* footer = new QHBoxLayout;
    footer->addWidget(choose);
    footer->addWidget(m_removeAll);
    footer->addWidget(buttons, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(header);
    column->addWidget(scrolling(sheet), 1);
    column->addWidget(m_status);
    column->addLayout(footer);
    acceptFileDrops(this, [this](const QStringList& paths, QPointF) { addPhotos(paths); });
    for (const Job* job : {&m_loading, &m_reader}) {
        connect(job, &Job::failed, this, [this](const QString& sentence) {
            m_problems = {sentence};
            refresh();
        });
    }
    m_delay.setSingleShot(true);
    m_delay.setInterval(120);
    connect(&m_delay, &QTimer::timeout, this, &PhotoDialog::read);
    resize(920, 640);
    layOutSlots();
}

PhotoSlot* PhotoDialog::addSlot()
{
    auto* slot = m_slots.emplace_back(new PhotoSlot(m_grid->parentWidget()));
    connect(slot, &PhotoSlot::edited, this, [this] {
        m_problems.clear();
        readSoon();
    });
    connect(&slot->view(), &PhotoView::photoWanted, this, [this, slot] { choosePhotos(slot); });
    acceptFileDrops(slot, [this, slot](const QStringList& paths, QPointF) { addPhotos(paths, slot); });
    return slot;
}

std::vector<PhotoSlot*> PhotoDialog::filledSlots() const
{
    std::vector<PhotoSlot*> filled = m_slots;
    std::erase_if(filled, [](const PhotoSlot* slot) { return !slot->view().photo(); });
    return filled;
}

QStringList PhotoDialog::names() const
{
    QStringList list;
    std::ranges::transform(filledSlots(), std::back_inserter(list), &PhotoSlot::name);
    return list;
}

void PhotoDialog::layOutSlots()
{
    const bool byCorners = m_byCorners->isChecked();
    std::vector<PhotoSlot*> shown;
    for (std::size_t index = 0; PhotoSlot* slot : m_slots) {
        const bool isWanted = index < (byCorners ? 2 : entryOrder.size());
        if (isWanted && !byCorners)
            slot->setWanted({frameOf(entryOrder[index]).normal}, faceTitle(entryOrder[index]),
                            howToShow(entryOrder[index]));
        else if (index == 0)
            slot->setWanted({{1, 1, 1}}, tr("One corner"),
                            tr("Point any corner at the camera, so that three faces show."));
        else if (index == 1)
            slot->setWanted({{-1, -1, -1}}, tr("The opposite corner"),
                            tr("Turn the cube over, to show the other three faces."));
        m_grid->removeWidget(slot);
        slot->setVisible(isWanted || slot->view().photo());
        if (!slot->isHidden())
            shown.push_back(slot);
        ++index;
    }
    const int columns = shown.size() > 2 ? 3 : 2;
    for (int index = 0; PhotoSlot* slot : shown) {
        m_grid->addWidget(slot, index / columns, index % columns);
        ++index;
    }
    for (int column = 0; column < 3; ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    refresh();
}

void PhotoDialog::choosePhotos(PhotoSlot* first)
{
    if (const QStringList paths = chooseFiles(this, tr("Photos of the Cube"), imageFilter(), true);
        !paths.isEmpty())
        addPhotos(paths, first);
}

void PhotoDialog::removePhotos()
{
    for (PhotoSlot* slot : m_slots)
        slot->setPhoto({});
    m_problems.clear();
    readSoon();
}

void PhotoDialog::dropPhotos(const QStringList& filesAndFolders)
{
    // Several photos after a finished cube are those of the next.
    if (m_isUsed && imagesIn(filesAndFolders).size() > 1)
        removePhotos();
    addPhotos(filesAndFolders);
    m_takesIfSure = m_loading.isRunning();
}

void PhotoDialog::addPhotos(const QStringList& filesAndFolders, PhotoSlot* first)
{
    if (m_loading.isRunning())
        return;
    const QStringList paths = imagesIn(filesAndFolders);
    if (paths.size() == 1 && isVideo(paths.front())) {
        reject();
        emit videoGiven(paths.front());
        return;
    }
    m_problems.clear();
    m_takesIfSure = false;
    if (paths.isEmpty() || paths.size() > mostPhotos) {
        m_problems << tr("Give from 1 to %1 photos. There were %2.").arg(mostPhotos).arg(paths.size());
    } else {
        m_loading.start(
            [paths](const Progress&) { return loadPhotos(paths); },
            [this, paths, first](const QList<Result<Photo>>& photos) { place(paths, photos, first); });
    }
    refresh();
}

void PhotoDialog::place(const QStringList& paths, const QList<Result<Photo>>& photos, PhotoSlot* first)
{
    if (paths.size() >= std::ssize(allFaces)) {
        removePhotos();
        first = nullptr;
    }
    const std::vector<Face> named =
        first != nullptr && paths.size() == 1 ? std::vector<Face>() : facesNamedBy(paths);
    for (qsizetype index = 0; index < photos.size(); ++index) {
        if (!photos[index]) {
            m_problems << photos[index].error();
            continue;
        }
        const auto empty =
            std::ranges::find_if(m_slots, [](const PhotoSlot* slot) { return !slot->view().photo(); });
        PhotoSlot* slot = !named.empty()
                              ? m_slots[std::ranges::find(entryOrder, named[index]) - entryOrder.begin()]
                          : first != nullptr       ? std::exchange(first, nullptr)
                          : empty != m_slots.end() ? *empty
                                                   : addSlot();
        slot->setPhoto(*photos[index], QFileInfo(paths[index]).fileName());
    }
    readSoon();
    read();
}

void PhotoDialog::readSoon()
{
    m_isUsed = false;
    m_reading.reset();
    m_reader.abandon();
    m_delay.start();
    refresh();
}

void PhotoDialog::read()
{
    m_delay.stop();
    std::vector<Photo> photos;
    for (std::size_t index = 0; const PhotoSlot* slot : m_slots) {
        if (const std::optional<Photo>& photo = slot->view().photo()) {
            photos.push_back(*photo);
            photos.back().claim = index < entryOrder.size() ? std::optional(entryOrder[index]) : std::nullopt;
        }
        ++index;
    }
    m_reader.start(
        [photos, options = m_choices->options()](const Progress&) { return readCube(photos, options); },
        [this](const Reading& reading) { conclude(reading); });
    layOutSlots();
}

void PhotoDialog::conclude(const Reading& reading)
{
    m_reading = reading;
    const std::vector<PhotoSlot*> filled = filledSlots();
    for (int source = 0; PhotoSlot* slot : filled)
        slot->setOutcome(reading.painting.size, reading.shows(source++));
    if (!filled.empty() &&
        std::ranges::all_of(filled, [](const PhotoSlot* slot) { return slot->view().grids().size() == 3; }))
        m_byCorners->setChecked(true);
    refresh();
    if (std::exchange(m_takesIfSure, false) && isVisible() && reading.hasAllPieces() && !hasUnusedPhoto() &&
        m_problems.isEmpty())
        takeCube();
}

bool PhotoDialog::hasUnusedPhoto() const
{
    for (int source = 0; m_reading && source < std::ssize(filledSlots()); ++source) {
        if (!m_reading->shows(source))
            return true;
    }
    return false;
}

void PhotoDialog::takeCube()
{
    m_isUsed = true;
    accept();
    emit cubeRead(m_reading.value(), remarksOn(m_reading.value(), names()));
}

void PhotoDialog::refresh()
{
    const bool isEmpty = filledSlots().empty();
    const bool isBusy = m_loading.isRunning() || (!isEmpty && (m_delay.isActive() || m_reader.isRunning()));
    const bool isWhole = m_reading && m_reading->hasAllPieces();
    m_removeAll->setEnabled(!isEmpty);
    m_take->setText(m_reading && !isWhole && !isEmpty ? tr("&Read What There Is") : tr("&Read Colours"));
    m_take->setEnabled(!isBusy && m_reading && m_reading->flaw != Reading::Flaw::NoCube);
    m_take->setDefault(isWhole);

    QStringList sentences = m_problems.mid(0, 1);
    bool isAlarming = !m_problems.isEmpty();
    if (isBusy) {
        sentences = {tr("Looking at the photos…")};
    } else if (isEmpty) {
        sentences << tr("Drop photos here, or click a picture. Even light helps.");
    } else if (m_reading) {
        const QStringList photos = names();
        const bool isAnyUnused = hasUnusedPhoto();
        sentences << (isWhole
                          ? tr("✓ All six faces of a %1 are there.").arg(sizeName(m_reading->painting.size))
                          : flawInPhotos(*m_reading, photos))
                  << remarksOn(*m_reading, photos)
                  << (isAnyUnused ? tr("Drag the pink corners onto the face’s corners.")
                                  : tr("If a grid is off its face, drag its corners."));
        isAlarming =
            isAlarming || (!isWhole && (isAnyUnused || m_reading->flaw != Reading::Flaw::FacesMissing));
    }
    m_status->setForegroundRole(isAlarming && !isBusy ? QPalette::BrightText : QPalette::WindowText);
    m_status->setText(sentences.join(' '));
}

} // namespace cubewright
