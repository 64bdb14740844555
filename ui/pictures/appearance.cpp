#include "ui/pictures/appearance.h"

#include "core/puzzle/facet_words.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QColorDialog>
#include <QCoreApplication>
#include <QMenu>

namespace cubewright {
namespace {

class Appearance final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Appearance)

public:
    explicit Appearance(Workspace& workspace) : QObject(&workspace), m_workspace(workspace)
    {
        workspace.menu(Menu::Design)->addSeparator();
        addColours(workspace.menu(Menu::Design)->addMenu(tr("&Colours")));
        addStyles(workspace.menu(Menu::Design)->addMenu(tr("Piece &Style")));
    }

private:
    const Palette& palette() const { return m_workspace.model().look().palette; }

    void setPalette(const Palette& changed)
    {
        Design design = m_workspace.model().design();
        design.setPalette(m_workspace.model().shape(), changed);
        m_workspace.document().setDesign(design, tr("change colours"));
    }

    /// A choice whose tick follows the model, and so follows undo too.
    void addChoice(QMenu* menu, const QString& name, const QString& text, const std::function<bool()>& isOn,
                   const std::function<void()>& choose)
    {
        QAction* action = m_workspace.addAction(menu, name, text, {}, choose);
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action, [action, isOn] { action->setChecked(isOn()); });
    }

    void addColours(QMenu* menu)
    {
        m_workspace.enableFor(menu->menuAction(), Edit::Design);
        const auto addScheme = [&](const QString& name, const QString& text, bool isColourBlind) {
            const auto scheme = [this, isColourBlind] {
                const Palette usual = Palette::usual(m_workspace.model().shape());
                return isColourBlind ? Palette::colourBlind(usual.colours) : usual;
            };
            addChoice(
                menu, name, text, [this, scheme] { return palette() == scheme(); },
                [this, scheme] { setPalette(scheme()); });
        };
        addScheme("standard-colours", tr("&Standard"), false);
        addScheme("colour-blind", tr("&Colour-Blind"), true);
        addChoice(
            menu, "symbols", tr("S&ymbols"), [this] { return palette().symbols; },
            [this] { setPalette({palette().colours, !palette().symbols}); });
        menu->addSeparator();
        connect(menu, &QMenu::aboutToShow, this, [this, menu] { listFacets(menu); });
    }

    void listFacets(QMenu* menu)
    {
        const std::array sides{tr("&Top…"),    tr("&Right…"), tr("&Front…"),
                               tr("B&ottom…"), tr("&Left…"),  tr("&Back…")};
        qDeleteAll(std::exchange(m_facetActions, {}));
        const std::vector<Facet>& facets = m_workspace.model().shape().facets;
        for (int index = 0; const Facet& facet : facets) {
            const bool isSide = facets.size() == sides.size() && facetWord(facet) != facet.name;
            m_facetActions << menu->addAction(swatchOf(palette()[index]),
                                              isSide
                                                  ? sides.at(faceLetters.find(facet.name.front().toLatin1()))
                                                  : tr("Face %1…").arg(facet.name),
                                              this, [this, index] { chooseColour(index); });
            m_facetActions.back()->setObjectName("colour-" + facet.name);
            ++index;
        }
    }

    void chooseColour(int facet)
    {
        const ShapePointer shape = m_workspace.model().state().shapePointer();
        const QColor colour =
            QColorDialog::getColor(palette()[facet], m_workspace.window(), tr("Face Colour"));
        // Playback may have gone on to another puzzle meanwhile.
        if (!colour.isValid() || shape->colourScheme != m_workspace.model().shape().colourScheme)
            return;
        Palette changed = palette();
        changed.colours[facet] = colour.rgb();
        setPalette(changed);
    }

    void addStyles(QMenu* menu)
    {
        m_workspace.enableFor(menu->menuAction(), Edit::Design);
        const std::array names{tr("&Classic"), tr("&Rounded"), tr("&Stickerless")};
        for (std::size_t index = 0; index < names.size(); ++index) {
            const auto style = static_cast<PieceStyle>(index);
            const auto isOn = [this, style] { return m_workspace.model().design().style == style; };
            addChoice(menu, pieceStyleKeys[index], names[index], isOn, [this, style] {
                Design design = m_workspace.model().design();
                design.style = style;
                m_workspace.document().setDesign(design, tr("change piece style"));
            });
        }
    }

    Workspace& m_workspace;
    QList<QAction*> m_facetActions;
};

} // namespace

void installAppearance(Workspace& workspace)
{
    new Appearance(workspace);
}

} // namespace cubewright
