#include "ui/owner/owner_card.h"

#include "ui/jobs/visible_job.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <ranges>

namespace cubewright {
namespace {

constexpr int portraitLength = 128;

QPixmap portraitOf(const Card& card, Workspace& workspace)
{
    if (!card.portrait)
        return icon("card").pixmap(portraitLength / 2);
    const double ratio = workspace.window()->devicePixelRatioF();
    const QSize size =
        card.portrait->size.scaled(QSize(portraitLength, portraitLength) * ratio, Qt::KeepAspectRatio)
            .expandedTo({1, 1});
    const double scale = static_cast<double>(size.width()) / card.portrait->size.width();
    QPixmap pixmap = QPixmap::fromImage(workspace.atlas()
                                            .cache()
                                            .decoded(*card.portrait, scale)
                                            .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    pixmap.setDevicePixelRatio(ratio);
    return pixmap;
}

class CardEditor final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(CardEditor)

public:
    explicit CardEditor(Workspace& workspace)
        : QDialog(workspace.window()), m_workspace(workspace), m_card(workspace.model().design().card)
    {
        setWindowTitle(tr("Card"));
        auto* form = new QFormLayout;
        form->setSpacing(8);
        addField(form, "to", tr("&To:"), m_card.to);
        addMessage(form);
        addField(form, "from", tr("&From:"), m_card.from);
        form->addRow(noteLabel(tr("For coursework, or to say whose puzzle it is:")));
        addField(form, "name", tr("&Name:"), m_card.name);
        addField(form, "group", tr("Class or &group:"), m_card.group);
        addField(form, "id", tr("&ID:"), m_card.id);

        auto* choose = new QPushButton(tr("&Choose…"));
        choose->setObjectName("choose-portrait");
        connect(choose, &QPushButton::clicked, this, &CardEditor::choosePortrait);
        connect(m_remove, &QPushButton::clicked, this, [this] { setPortrait(nullptr); });
        auto* row = new QHBoxLayout;
        row->addWidget(choose);
        row->addWidget(m_remove);
        form->addRow(tr("Portrait:"), row);

        auto* onOpen = new QCheckBox(tr("&Show the card when the puzzle opens"));
        onOpen->setChecked(m_card.showOnOpen);
        connect(onOpen, &QCheckBox::toggled, this, [this](bool on) { m_card.showOnOpen = on; });
        form->addRow(onOpen);

        m_portrait->setFixedSize(portraitLength, portraitLength);
        m_portrait->setAlignment(Qt::AlignCenter);
        auto* grid = new QGridLayout(this);
        grid->setHorizontalSpacing(14);
        grid->addWidget(m_portrait, 0, 0, Qt::AlignTop);
        grid->addLayout(form, 0, 1);
        grid->addWidget(okAndCancel(*this), 1, 0, 1, 2);
        setPortrait(m_card.portrait);
    }

    const Card& card() const { return m_card; }

private:
    void addField(QFormLayout* form, const QString& name, const QString& label, QString& value)
    {
        auto* line = new QLineEdit(value);
        line->setObjectName(name);
        line->setMaxLength(Card::maxFieldLength);
        connect(line, &QLineEdit::textChanged, this,
                [&value](const QString& text) { value = text.trimmed(); });
        form->addRow(label, line);
    }

    void addMessage(QFormLayout* form)
    {
        QPlainTextEdit* box = textArea(m_card.message, Card::maxMessageLength);
        box->setObjectName("message");
        box->setMinimumWidth(300);
        connect(box, &QPlainTextEdit::textChanged, this,
                [this, box] { m_card.message = box->toPlainText().trimmed(); });
        form->addRow(tr("&Message:"), box);
    }

    void choosePortrait()
    {
        for (const QString& path : chooseFiles(this, tr("Choose a Portrait"), imageFilter())) {
            VisibleJob::start(
                this, tr("Loading…"), [path](const Progress&) { return importImage(path); },
                [this](const ImagePointer& image) { setPortrait(image); });
        }
    }

    void setPortrait(const ImagePointer& image)
    {
        m_card.portrait = image;
        m_portrait->setPixmap(portraitOf(m_card, m_workspace));
        m_remove->setEnabled(image != nullptr);
    }

    Workspace& m_workspace;
    Card m_card;
    QLabel* m_portrait = new QLabel;
    QPushButton* m_remove = new QPushButton(tr("&Remove"));
};

class CardFeature final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Card)

public:
    explicit CardFeature(Workspace& workspace) : QObject(&workspace), m_workspace(workspace)
    {
        QMenu* menu = workspace.menu(Menu::Design);
        menu->addSeparator();
        workspace.enableFor(workspace.addAction(menu, "card", tr("Car&d"), {},
                                                [this] { card().isEmpty() ? edit() : show(); }),
                            Edit::Design);
        connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
            if (change.opened && card().showOnOpen && !card().isEmpty())
                QTimer::singleShot(0, this, &CardFeature::show);
        });
    }

private:
    const Card& card() const { return m_workspace.model().design().card; }

    void edit()
    {
        CardEditor editor(m_workspace);
        if (editor.exec() != QDialog::Accepted)
            return;
        Design design = m_workspace.model().design();
        design.card = editor.card();
        m_workspace.document().setDesign(design, tr("change card"));
    }

    void show()
    {
        const auto box =
            plainMessage(m_workspace.window(), QMessageBox::NoIcon, card().paragraphs().join("\n\n"));
        box->setWindowTitle(CardEditor::tr("Card"));
        box->setIconPixmap(portraitOf(card(), m_workspace));
        const QPushButton* place =
            card().portrait ? box->addButton(tr("&Put the Portrait on the Puzzle"), QMessageBox::ApplyRole)
                            : nullptr;
        const QPushButton* change = box->addButton(tr("&Edit…"), QMessageBox::ActionRole);
        box->setDefaultButton(box->addButton(QMessageBox::Close));
        box->exec();
        if (box->clickedButton() == change)
            edit();
        else if (place && box->clickedButton() == place)
            placePortrait();
    }

    /// On the bare facet that is best seen, or else on the one that is.
    void placePortrait()
    {
        const Artwork& artwork = m_workspace.model().look().artwork;
        const PuzzleShape& shape = artwork.shape();
        const int facet =
            std::ranges::max(std::views::iota(0, static_cast<int>(shape.facets.size())), {}, [&](int each) {
                return std::pair(artwork.isBare(each), (shape.homeView * shape.facets[each].normal()).z());
            });
        Design design = m_workspace.model().design();
        design.place(shape, placementsFor(shape, shape.stickersOn(facet), {card().portrait}, true));
        m_workspace.document().setDesign(design, tr("place portrait"));
    }

    Workspace& m_workspace;
};

} // namespace

void installOwnerCard(Workspace& workspace)
{
    new CardFeature(workspace);
}

} // namespace cubewright
