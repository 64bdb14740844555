#include "ui/patterns/pattern_list.h"

#include "core/diagram/diagram.h"
#include "core/document/puzzle_model.h"
#include "core/patterns/sheet.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace cubewright {
namespace {

constexpr int thumbnailLength = 44;

/// Its thumbnail is drawn when it first comes into view.
class Item final : public QListWidgetItem {
public:
    Item(Pattern pattern, Palette palette) : m_pattern(std::move(pattern)), m_palette(std::move(palette)) {}

    QVariant data(int role) const override
    {
        if (role != Qt::DecorationRole)
            return QListWidgetItem::data(role);
        if (m_icon.isNull()) {
            const QPixmap thumbnail =
                QPixmap::fromImage(diagramImage(diagramOf(m_pattern, m_palette),
                                                qRound(thumbnailLength * listWidget()->devicePixelRatioF())));
            m_icon.addPixmap(thumbnail);
            m_icon.addPixmap(thumbnail, QIcon::Selected);
        }
        return m_icon;
    }

private:
    Pattern m_pattern;
    Palette m_palette;
    mutable QIcon m_icon;
};

QString textOf(const Pattern& pattern)
{
    const QString& puzzle = pattern.shape->title;
    return pattern.name + '\n' +
           (!pattern.isOwn             ? puzzle
            : pattern.folder.isEmpty() ? PatternList::tr("%1, yours").arg(puzzle)
                                       : PatternList::tr("%1, in %2").arg(puzzle, pattern.folder));
}

} // namespace

PatternList::PatternList(const PuzzleModel& model)
    : m_model(model), m_search(new QLineEdit), m_folders(new QComboBox), m_list(new QListWidget)
{
    m_search->setObjectName("pattern-search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search by name, puzzle or note"));
    m_search->setClearButtonEnabled(true);
    m_folders->setObjectName("pattern-folders");
    m_folders->setAccessibleName(tr("Folder"));
    m_folders->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setObjectName("patterns");
    m_list->setAccessibleName(tr("Patterns"));
    m_list->setIconSize({thumbnailLength, thumbnailLength});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(1);
    m_list->setUniformItemSizes(true);
    m_list->setMinimumHeight(3 * thumbnailLength);

    auto* row = new QHBoxLayout;
    row->addWidget(m_search, 1);
    row->addWidget(m_folders, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_list);

    connect(m_search, &QLineEdit::textChanged, this, &PatternList::filter);
    connect(m_folders, &QComboBox::activated, this, &PatternList::filter);
    connect(m_list, &QListWidget::currentRowChanged, this, &PatternList::chosenChanged);
    connect(m_list, &QListWidget::itemActivated, this, &PatternList::activated);
}

void PatternList::fill(const QList<Pattern>& patterns)
{
    m_list->clear();
    m_patterns = patterns;
    std::ranges::stable_sort(m_patterns, {},
                             [this](const Pattern& pattern) { return *pattern.shape != m_model.shape(); });
    for (const Pattern& pattern : std::as_const(m_patterns)) {
        auto* item = new Item(pattern, m_model.design().lookOf(*pattern.shape).palette);
        item->setText(textOf(pattern));
        item->setSizeHint({0, std::max(thumbnailLength, 2 * fontMetrics().lineSpacing()) + 2});
        m_list->addItem(item);
    }
    listFolders();
    filter();
}

void PatternList::choose(const Pattern& pattern)
{
    m_folders->setCurrentIndex(0);
    m_search->clear();
    filter();
    const auto found = std::ranges::find_if(m_patterns, [&](const Pattern& other) {
        return other.isOwn && *other.shape == *pattern.shape && other.name == pattern.name &&
               other.moves == pattern.moves;
    });
    m_list->setCurrentRow(static_cast<int>(found - m_patterns.begin()));
}

void PatternList::amend(const Pattern& pattern)
{
    m_patterns[m_list->currentRow()] = pattern;
    m_list->currentItem()->setText(textOf(pattern));
    listFolders();
}

const Pattern* PatternList::chosen() const
{
    return m_list->currentRow() < 0 ? nullptr : &m_patterns[m_list->currentRow()];
}

QList<Pattern> PatternList::shown() const
{
    QList<Pattern> result;
    for (int row = 0; row < m_list->count(); ++row) {
        if (!m_list->isRowHidden(row))
            result << m_patterns[row];
    }
    std::ranges::stable_sort(result, {}, &Pattern::folder);
    return result;
}

QStringList PatternList::folders() const
{
    QStringList names;
    for (const Pattern& pattern : m_patterns)
        names << pattern.folder;
    names.removeAll(QString());
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

/// An item's data is unset for all, and empty for all of the user's own.
void PatternList::listFolders()
{
    const QVariant current = m_folders->currentData();
    m_folders->clear();
    m_folders->addItem(tr("Everything"));
    m_folders->addItem(tr("All of yours"), QString(""));
    for (const QString& folder : folders())
        m_folders->addItem(folder, folder);
    m_folders->setCurrentIndex(current.isValid() ? std::max(0, m_folders->findData(current)) : 0);
}

void PatternList::filter()
{
    const QStringList words = m_search->text().simplified().replace(u'×', 'x').split(' ');
    const QVariant folder = m_folders->currentData();
    for (int row = 0; const Pattern& pattern : std::as_const(m_patterns)) {
        const QString text = QString(textOf(pattern) + ' ' + pattern.notes).replace(u'×', 'x');
        const bool isInFolder =
            !folder.isValid() || (pattern.isOwn && (folder.toString().isEmpty() || folder == pattern.folder));
        m_list->setRowHidden(row++, !isInFolder || !std::ranges::all_of(words, [&](const QString& word) {
                                 return text.contains(word, Qt::CaseInsensitive);
                             }));
    }
}

} // namespace cubewright
