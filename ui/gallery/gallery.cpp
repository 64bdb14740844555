#include "ui/gallery/gallery.h"

#include "core/diagram/diagram.h"
#include "core/puzzle/catalogue.h"
#include "ui/gallery/shape_editors.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>

namespace cubewright {
namespace {

constexpr int tileLength = 84;
constexpr int previewLength = 200;
constexpr int nameRole = Qt::UserRole;
constexpr int pageRole = Qt::UserRole + 1;

struct Portrait {
    ShapePointer shape;
    QImage image;
};

Result<Portrait> portraitOf(const QString& name, int length, double ratio)
{
    return shapeNamed(name).transform([&](const ShapePointer& shape) {
        PuzzleState state = shape->solved();
        // Solved, one that changes shape would pass for a cube.
        if (shape->changesShape) {
            Random random(2);
            const Twists twists = shape->randomTwists(random);
            state.apply(std::span(twists).first(std::min<std::size_t>(twists.size(), 6)));
        }
        QImage image = thumbnailOf(state, Palette::usual(*shape), qRound(length * ratio));
        image.setDevicePixelRatio(ratio);
        return Portrait{shape, image};
    });
}

} // namespace

Gallery::Gallery(const PuzzleShape& current, QWidget* parent)
    : QDialog(parent), m_tiles(new QListWidget), m_preview(new QLabel),
      m_title(noteLabel({}, QPalette::WindowText)), m_facts(noteLabel()), m_editors(new QStackedWidget)
{
    setWindowTitle(tr("New Puzzle"));
    m_tiles->setObjectName("gallery");
    m_tiles->setAccessibleName(tr("Puzzles"));
    m_tiles->setViewMode(QListView::IconMode);
    m_tiles->setMovement(QListView::Static);
    m_tiles->setResizeMode(QListView::Adjust);
    m_tiles->setIconSize({tileLength, tileLength});
    m_tiles->setWordWrap(true);
    m_tiles->setSpacing(2);
    m_tiles->setStyleSheet(
        "QListView { outline: none } ::item { padding: 6px 0; border-radius: 8px } "
        "::item:selected { background: palette(highlight); color: palette(highlighted-text) }");
    m_preview->setFixedHeight(previewLength);
    QFont large = font();
    large.setPointSizeF(1.3 * large.pointSizeF());
    large.setBold(true);
    m_title->setFont(large);
    m_facts->setObjectName("gallery-facts");
    m_facts->setMinimumHeight(3 * fontMetrics().lineSpacing());
    for (QLabel* label : {m_preview, m_title, m_facts})
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_editors->setFixedWidth(300);
    m_editors->addWidget(new QWidget);

    for (const QString& name :
         QStringList{"2x2x2", "3x3x3", "4x4x4", "5x5x5"} + namedPuzzles() + QStringList{"3x3x2", "2x2x3"})
        addTile({}, name, 0);
    addEditor(tr("Any Cube"), "9x9x9", new CubeEditor(current.cubeSize().value_or(7)));
    addEditor(tr("Any Cuboid"), "3x4x5", new CuboidEditor);
    addEditor(tr("Your Own"), CutEditor::example, new CutEditor);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(tr("&Create"), QDialogButtonBox::AcceptRole);
    m_create->setObjectName("create-puzzle");
    const auto create = [this] {
        m_isWanted = m_previewJob.isRunning();
        if (m_shape)
            accept();
    };
    connect(buttons, &QDialogButtonBox::accepted, this, create);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_tiles, &QListWidget::itemDoubleClicked, this, [this, create] {
        if (m_editors->currentIndex() == 0)
            create();
    });
    connect(m_tiles, &QListWidget::currentRowChanged, this, &Gallery::follow);
    connect(&m_previewJob, &Job::failed, m_facts, &QLabel::setText);

    auto* side = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_preview, m_title, m_facts})
        side->addWidget(widget);
    side->addWidget(m_editors, 1);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(14);
    grid->addWidget(m_tiles, 0, 0);
    grid->addLayout(side, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    m_create->setDefault(true);
    resize(930, 590);

    const QModelIndexList same =
        m_tiles->model()->match(m_tiles->model()->index(0, 0), nameRole, current.name, 1, Qt::MatchExactly);
    m_tiles->setCurrentRow(same.isEmpty() ? 1 : same.first().row());
    m_tiles->setFocus();
    drawNextTile(0);
}

void Gallery::addEditor(const QString& title, const QString& example, ShapeEditor* editor)
{
    addTile(title, example, m_editors->addWidget(editor));
    connect(editor, &ShapeEditor::changed, this, &Gallery::follow);
}

void Gallery::addTile(const QString& title, const QString& name, int page)
{
    auto* tile = new QListWidgetItem(title, m_tiles);
    tile->setData(nameRole, name);
    tile->setData(pageRole, page);
    tile->setSizeHint({112, tileLength + fontMetrics().lineSpacing() + 26});
}

void Gallery::drawNextTile(int row)
{
    QListWidgetItem* tile = m_tiles->item(row);
    if (!tile)
        return;
    m_tileJob.start([name = tile->data(nameRole).toString(), ratio = devicePixelRatioF()](
                        const Progress&) { return portraitOf(name, tileLength, ratio).value(); },
                    [this, tile, row](const Portrait& portrait) {
                        QIcon icon(QPixmap::fromImage(portrait.image));
                        icon.addPixmap(QPixmap::fromImage(portrait.image), QIcon::Selected);
                        tile->setIcon(icon);
                        if (tile->text().isEmpty())
                            tile->setText(portrait.shape->title);
                        drawNextTile(row + 1);
                    });
}

void Gallery::follow()
{
    const QListWidgetItem* tile = m_tiles->currentItem();
    m_editors->setCurrentIndex(tile->data(pageRole).toInt());
    const auto* editor = qobject_cast<ShapeEditor*>(m_editors->currentWidget());
    preview(editor ? editor->name() : tile->data(nameRole).toString());
}

void Gallery::preview(const QString& name)
{
    m_shape.reset();
    m_isWanted = false;
    m_create->setEnabled(true);
    m_previewJob.start(
        [name, ratio = devicePixelRatioF()](const Progress&) {
            return portraitOf(name, previewLength, ratio);
        },
        [this](const Result<Portrait>& portrait) {
            m_create->setEnabled(portrait.has_value());
            m_preview->setEnabled(portrait.has_value());
            m_facts->setForegroundRole(portrait ? QPalette::PlaceholderText : QPalette::BrightText);
            if (!portrait) {
                m_title->clear();
                m_facts->setText(portrait.error());
                return;
            }
            m_shape = portrait->shape;
            m_preview->setPixmap(QPixmap::fromImage(portrait->image));
            m_title->setText(m_shape->title);
            m_facts->setText(tr("%Ln sticker(s)", nullptr, m_shape->stickerCount()));
            if (m_isWanted)
                accept();
        });
}

} // namespace cubewright
