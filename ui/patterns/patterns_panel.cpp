#include "ui/patterns/patterns_panel.h"

#include "core/diagram/diagram.h"
#include "core/patterns/effect.h"
#include "core/patterns/library.h"
#include "core/puzzle/rewriting.h"
#include "core/text/move_text.h"
#include "ui/patterns/saving.h"
#include "ui/turning/turning.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cubewright {
namespace {

constexpr int thumbnailLength = 44;

/// What a text makes of a solved puzzle of this shape.
Result<Twists> algorithmIn(const QString& text, const PuzzleShape& shape)
{
    const auto read = readText(text, shape);
    if (!read)
        return failure(read.error().sentence);
    if (*read->shape != shape)
        return failure(
            QCoreApplication::translate("PatternsPanel", "The link is for a %1.").arg(read->shape->title));
    Twists twists = read->setup.value_or(Twists());
    twists.insert(twists.end(), read->twists.begin(), read->twists.end());
    return twists;
}

class PatternsPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PatternsPanel)

public:
    PatternsPanel(Workspace& workspace, const Panel& panel) : m_workspace(workspace), m_panel(panel)
    {
        layOut();
        connect(m_search, &QLineEdit::textChanged, this, &PatternsPanel::filter);
        connect(m_list, &QListWidget::currentRowChanged, this, [this] {
            if (const Pattern* pattern = chosen())
                m_editor->setPlainText(pattern->moves);
        });
        connect(m_list, &QListWidget::itemActivated, this, [this] { apply(true); });
        connect(m_editor, &QPlainTextEdit::textChanged, this, &PatternsPanel::refresh);
        connect(m_showsPieces, &QCheckBox::toggled, this, &PatternsPanel::refresh);
        connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
            if (change.jumped && m_panel.isOpen())
                refresh();
        });
        connect(&panel, &Panel::openChanged, this, [this](bool open) { open ? fill() : m_overlay.clear(); });
    }

private:
    void layOut()
    {
        m_search->setObjectName("pattern-search");
        m_search->setPlaceholderText(tr("Search by name or puzzle"));
        m_search->setAccessibleName(m_search->placeholderText());
        m_search->setClearButtonEnabled(true);
        m_list->setObjectName("patterns");
        m_list->setAccessibleName(tr("Patterns"));
        m_list->setIconSize({thumbnailLength, thumbnailLength});
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setSpacing(1);
        m_editor->setObjectName("pattern-moves");
        m_editor->setAccessibleName(tr("Algorithm"));
        m_editor->setPlaceholderText(tr("Choose a pattern, or type an algorithm of your own."));
        m_editor->setTabChangesFocus(true);
        m_editor->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
        m_faults->setObjectName("pattern-faults");
        m_faults->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_facts->setObjectName("pattern-facts");
        m_facts->setAlignment(Qt::AlignTop);
        m_facts->setFixedHeight(3 * fontMetrics().lineSpacing());
        m_showsPieces->setObjectName("show-pieces");

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(10, 0, 10, 6);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_search, m_list, m_faults, m_editor})
            column->addWidget(widget);
        const auto addRow = [column](std::initializer_list<QPushButton*> buttons) {
            auto* row = new QHBoxLayout;
            for (QPushButton* each : buttons)
                row->addWidget(each);
            column->addLayout(row);
        };
        m_mirror = button("mirror", tr("Mirror"), [this] { rewrite(mirrored(*m_shape, m_twists).value()); });
        addRow({button("invert", tr("Invert"), [this] { rewrite(undoing(*m_shape, m_twists)); }), m_mirror,
                button("simplify", tr("Simplify"), [this] { rewrite(simplified(*m_shape, m_twists)); })});
        column->addWidget(m_facts);
        column->addWidget(m_showsPieces);
        m_applyToSolved = button("apply-to-solved", {}, [this] { apply(true); });
        m_applyToSolved->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_apply = button("apply", tr("Apply"), [this] { apply(false); });
        m_delete = button("delete", tr("Delete"), [this] { removeChosen(); });
        addRow({m_apply});
        addRow({m_applyToSolved});
        addRow({button("save", tr("Save to Library…"), [this] { save(); }), m_delete});
        setMinimumWidth(290);
    }

    QPushButton* button(const QString& name, const QString& text, const std::function<void()>& click)
    {
        auto* result = new QPushButton(text);
        result->setObjectName("pattern-" + name);
        connect(result, &QPushButton::clicked, this, click);
        m_buttons << result;
        return result;
    }

    const Pattern* chosen() const
    {
        return m_list->currentRow() < 0 ? nullptr : &m_patterns[m_list->currentRow()];
    }

    /// Those for the puzzle on screen come first.
    void fill()
    {
        m_list->clear();
        m_patterns.clear();
        for (const bool ofThisShape : {true, false}) {
            std::ranges::copy_if(m_library.patterns(), std::back_inserter(m_patterns),
                                 [&](const Pattern& pattern) {
                                     return (*pattern.shape == m_workspace.model().shape()) == ofThisShape;
                                 });
        }
        QStringList faults = m_library.faults();
        for (const Pattern& pattern : std::as_const(m_patterns)) {
            const PuzzleShape& shape = *pattern.shape;
            const Result<Twists> twists = algorithmIn(pattern.moves, shape);
            if (!twists)
                faults << tr("“%1”: %2").arg(pattern.name, twists.error());
            const bool canBeMade = twists && !shape.solved().firstBlocked(*twists);
            const QImage thumbnail = thumbnailOf(solvedAfter(shape, canBeMade ? *twists : Twists()),
                                                 m_workspace.model().design().lookOf(shape).palette,
                                                 qRound(thumbnailLength * devicePixelRatioF()));
            QIcon icon(QPixmap::fromImage(thumbnail));
            icon.addPixmap(QPixmap::fromImage(thumbnail), QIcon::Selected);

            new QListWidgetItem(
                icon, pattern.name + '\n' + (pattern.isOwn ? tr("%1, yours").arg(shape.title) : shape.title),
                m_list);
        }
        showFaults(faults);
        filter();
        refresh();
    }

    void showFaults(const QStringList& faults)
    {
        const QString path = QDir::toNativeSeparators(m_library.path());
        m_faults->setText(tr("Not all of %1 can be read.").arg(path) + '\n' +
                          firstFaults(faults, 2).join('\n'));
        m_faults->setToolTip(Qt::convertFromPlainText(firstFaults(faults, 30).join('\n')));
        m_faults->setVisible(!faults.isEmpty());
    }

    void filter()
    {
        const QStringList words = m_search->text().simplified().replace(u'×', 'x').split(' ');
        for (int row = 0; row < m_list->count(); ++row) {
            const QString text = m_list->item(row)->text().replace(u'×', 'x');
            m_list->setRowHidden(row, !std::ranges::all_of(words, [&](const QString& word) {
                                     return text.contains(word, Qt::CaseInsensitive);
                                 }));
        }
    }

    void refresh()
    {
        const PuzzleShape& onShow = m_workspace.model().shape();
        const QString text = m_editor->toPlainText();
        m_shape = chosen() ? chosen()->shape : onShow.shared_from_this();
        const Result<Twists> twists = algorithmIn(text, *m_shape);
        const Result<Twists> here = algorithmIn(text, onShow);
        m_twists = twists.value_or(Twists());
        const bool suitsSolved = !m_shape->solved().firstBlocked(m_twists);
        m_facts->setForegroundRole(twists ? QPalette::PlaceholderText : QPalette::BrightText);
        m_facts->setText(!twists       ? twists.error()
                         : suitsSolved ? describe(m_twists)
                                       : tr("On a solved puzzle, one of these moves is blocked."));
        for (QPushButton* each : std::as_const(m_buttons))
            each->setEnabled(!m_twists.empty());
        m_mirror->setEnabled(!m_twists.empty() && mirrored(*m_shape, m_twists));
        m_apply->setEnabled(here && !here->empty());
        m_applyToSolved->setEnabled(!m_twists.empty() && suitsSolved);
        m_applyToSolved->setText(tr("Apply to a Solved %1").arg(m_shape->title));
        m_delete->setEnabled(chosen() && chosen()->isOwn);

        StickerMarks marks{.byPosition = true};
        if (m_showsPieces->isChecked() && m_apply->isEnabled() && !onShow.solved().firstBlocked(*here)) {
            marks.marks.assign(onShow.stickerCount(), Mark::Dimmed);
            marks.set(effectOf(onShow, *here).moved, Mark::None);
        }
        m_overlay.show({.marks = marks});
    }

    QString describe(const Twists& twists) const
    {
        if (twists.empty())
            return {};
        const Effect effect = effectOf(*m_shape, twists);
        QStringList lines{tr("%Ln move(s)", nullptr, m_shape->moveCount(twists)) + "  ·  " +
                          tr("%Ln piece(s) moved", nullptr, effect.pieceCount)};
        if (effect.repeats > 0)
            lines << tr("Repeats that bring it home: %L1").arg(effect.repeats);
        if (effect.repeatsWithPictures > effect.repeats)
            lines << tr("With pictures: %L1").arg(effect.repeatsWithPictures);
        return lines.join('\n');
    }

    /// Through a cursor, so that Undo in the editor brings the old text back.
    void rewrite(const Twists& twists)
    {
        const QString text = m_shape->format(twists);
        m_editor->selectAll();
        m_editor->insertPlainText(text);
    }

    void apply(bool toSolved)
    {
        Document& document = m_workspace.document();
        if (toSolved && *m_shape != document.model().shape())
            document.setState(SetState{m_shape->solved()});
        else if (toSolved)
            resetPuzzle(m_workspace);
        document.turn(algorithmIn(m_editor->toPlainText(), document.model().shape()).value_or(Twists()),
                      Source::Paste);
    }

    void save()
    {
        Pattern edited = chosen() && chosen()->isOwn ? *chosen() : Pattern{m_shape};
        edited.moves = m_editor->toPlainText().trimmed();
        const std::optional<Pattern> saved = saveToLibrary(this, edited);
        if (!saved)
            return;
        fill();
        m_search->clear();
        const auto row = std::ranges::find_if(m_patterns, [&](const Pattern& other) {
            return other.isOwn && *other.shape == *saved->shape && other.name == saved->name &&
                   other.moves == saved->moves;
        });
        m_list->setCurrentRow(static_cast<int>(row - m_patterns.begin()));
    }

    void removeChosen()
    {
        if (const Pattern pattern = *chosen();
            confirmDeletion(this, tr("Delete “%1” for good?").arg(pattern.name)))
            finish(m_library.remove(pattern));
    }

    bool finish(const Result<void>& written)
    {
        written ? fill() : m_workspace.showError(written.error());
        return written.has_value();
    }

    Workspace& m_workspace;
    const Panel& m_panel;
    Overlay m_overlay{m_workspace.viewport()};
    PatternLibrary m_library = usersLibrary();
    QList<Pattern> m_patterns;
    /// What the editor holds, and the puzzle that it is meant for.
    Twists m_twists;
    ShapePointer m_shape;
    QLineEdit* m_search = new QLineEdit;
    QListWidget* m_list = new QListWidget;
    QPlainTextEdit* m_editor = new QPlainTextEdit;
    QLabel* m_faults = noteLabel({}, QPalette::BrightText);
    QLabel* m_facts = noteLabel();
    QCheckBox* m_showsPieces = new QCheckBox(tr("Show the pieces that it moves"));
    QList<QPushButton*> m_buttons;
    QPushButton* m_mirror = nullptr;
    QPushButton* m_apply = nullptr;
    QPushButton* m_applyToSolved = nullptr;
    QPushButton* m_delete = nullptr;
};

} // namespace

void installPatterns(Workspace& workspace)
{
    Panel* panel = workspace.addPanel(
        "patterns-panel", PatternsPanel::tr("Patterns and Algorithms"), Qt::LeftDockWidgetArea,
        [&workspace](const Panel& dock) { return scrolling(new PatternsPanel(workspace, dock)); });
    workspace.addToggle(workspace.menu(Menu::Extras), "patterns",
                        PatternsPanel::tr("&Patterns and Algorithms"), Qt::CTRL | Qt::Key_B, panel);
}

} // namespace cubewright
