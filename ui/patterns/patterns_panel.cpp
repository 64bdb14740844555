#include "ui/patterns/patterns_panel.h"

#include "core/patterns/effect.h"
#include "core/patterns/sheet.h"
#include "core/puzzle/rewriting.h"
#include "ui/patterns/pattern_list.h"
#include "ui/patterns/saving.h"
#include "ui/patterns/sheet_dialogs.h"
#include "ui/turning/turning.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cubewright {
namespace {

class PatternsPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PatternsPanel)

public:
    PatternsPanel(Workspace& workspace, const Panel& panel) : m_workspace(workspace), m_panel(panel)
    {
        layOut();
        connect(m_list, &PatternList::chosenChanged, this, [this] {
            if (const Pattern* pattern = chosen())
                m_editor->setPlainText(pattern->moves);
            m_notes->setText(chosen() ? chosen()->notes : QString());
            m_folder->setEditText(chosen() ? chosen()->folder : QString());
        });
        connect(m_list, &PatternList::activated, this, [this] { apply(true); });
        for (QLineEdit* field : {m_notes, m_folder->lineEdit()})
            connect(field, &QLineEdit::editingFinished, this, &PatternsPanel::keepDetails);
        connect(m_folder, &QComboBox::activated, this, &PatternsPanel::keepDetails);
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
        m_notes->setObjectName("pattern-notes");
        m_notes->setPlaceholderText(tr("Notes"));
        m_notes->setAccessibleName(tr("Notes"));
        m_folder->setObjectName("pattern-folder");
        m_folder->setEditable(true);
        m_folder->setInsertPolicy(QComboBox::NoInsert);
        m_folder->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_folder->lineEdit()->setPlaceholderText(tr("Folder"));
        m_folder->setAccessibleName(tr("Folder"));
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
        column->addWidget(m_list, 1);
        column->addWidget(m_faults);
        column->addWidget(m_editor);
        auto* details = new QHBoxLayout;
        details->addWidget(m_notes, 3);
        details->addWidget(m_folder, 2);
        column->addLayout(details);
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
        addRow({button("save", tr("Save to Library…"), [this] { save(); }), m_delete, sheetButton()});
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

    QPushButton* sheetButton()
    {
        auto* result = new QPushButton(tr("Sheet"));
        result->setMenu(new QMenu(result));
        const auto add = [&](const char* name, const QString& text, const std::function<void()>& trigger) {
            result->menu()->addAction(text, this, trigger)->setObjectName(name);
        };
        add("import-sheet", tr("&Import a Sheet…"), [this] {
            if (importSheet(m_workspace, this))
                fill();
        });
        add("print-sheet", tr("&Print Those Listed…"),
            [this] { printPatterns(m_workspace, this, m_list->shown()); });
        add("save-sheet", tr("&Save Those Listed as a PDF…"),
            [this] { savePatternsAsPdf(m_workspace, this, m_list->shown()); });
        return result;
    }

    const Pattern* chosen() const { return m_list->chosen(); }

    void fill()
    {
        const QList<Pattern> patterns = m_library.patterns();
        m_list->fill(patterns);
        listFolders();
        QStringList faults = m_library.faults();
        for (const Pattern& pattern : patterns) {
            if (const Result<Twists> twists = algorithmIn(pattern.moves, *pattern.shape); !twists)
                faults << tr("“%1”: %2").arg(pattern.name, twists.error());
        }
        showFaults(faults);
        refresh();
    }

    void listFolders()
    {
        const QString typed = m_folder->currentText();
        m_folder->clear();
        m_folder->addItems(m_list->folders());
        m_folder->setEditText(typed);
    }

    Pattern withDetails(Pattern pattern) const
    {
        pattern.notes = m_notes->text().trimmed();
        pattern.folder = m_folder->currentText().simplified();
        return pattern;
    }

    /// The notes and the folder of one of the user's own are saved as soon as they are typed.
    void keepDetails()
    {
        if (!chosen() || !chosen()->isOwn)
            return;
        const Pattern edited = withDetails(*chosen());
        if (edited.notes == chosen()->notes && edited.folder == chosen()->folder)
            return;
        if (const Result<void> written = m_library.save(edited); !written)
            return m_workspace.showStatus(written.error());
        for (const Pattern& saved : m_library.patterns()) {
            if (saved.isOwn &&
                std::tie(saved.name, saved.moves, saved.notes, saved.folder) ==
                    std::tie(edited.name, edited.moves, edited.notes, edited.folder) &&
                *saved.shape == *edited.shape)
                m_list->amend(saved);
        }
        listFolders();
    }

    void showFaults(const QStringList& faults)
    {
        const QString path = QDir::toNativeSeparators(m_library.path());
        m_faults->setText(tr("Not all of %1 can be read.").arg(path) + '\n' +
                          firstFaults(faults, 2).join('\n'));
        m_faults->setToolTip(Qt::convertFromPlainText(firstFaults(faults, 30).join('\n')));
        m_faults->setVisible(!faults.isEmpty());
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
        Pattern edited = withDetails(chosen() && chosen()->isOwn ? *chosen() : Pattern{m_shape});
        edited.moves = m_editor->toPlainText().trimmed();
        const std::optional<Pattern> saved = saveToLibrary(this, edited);
        if (!saved)
            return;
        fill();
        m_list->choose(*saved);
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
    /// What the editor holds, and the puzzle that it is meant for.
    Twists m_twists;
    ShapePointer m_shape;
    PatternList* m_list = new PatternList(m_workspace.model());
    QLineEdit* m_notes = new QLineEdit;
    QComboBox* m_folder = new QComboBox;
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
