#include "ui/pictures/appearance.h"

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
        const auto addScheme = [&](const QString& name, const QString& text, const Palette& scheme) {
            addChoice(
                menu, name, text, [this, scheme] { return palette() == scheme; },
                [this, scheme] { setPalette(scheme); });
        };
        addScheme("standard-colours", tr("&Standard"), {});
        addScheme("colour-blind", tr("&Colour-Blind"), colourBlindPalette);
        addChoice(
            menu, "symbols", tr("S&ymbols"), [this] { return palette().symbols; },
            [this] { setPalette({palette().colours, !palette().symbols}); });
        menu->addSeparator();

        const std::array names{tr("&Top…"),    tr("&Right…"), tr("&Front…"),
                               tr("B&ottom…"), tr("&Left…"),  tr("&Back…")};
        for (const Face face : allFaces) {
            QAction* action =
                m_workspace.addAction(menu, QString("colour-") + faceLetters[indexOf(face)],
                                      names[indexOf(face)], {}, [this, face] { chooseColour(face); });
            connect(menu, &QMenu::aboutToShow, action, [this, action, face] {
                QPixmap swatch(32, 32);
                swatch.fill(palette()[face]);
                action->setIcon(swatch);
            });
        }
    }

    void chooseColour(Face face)
    {
        const QColor colour =
            QColorDialog::getColor(palette()[face], m_workspace.window(), tr("Face Colour"));
        if (!colour.isValid())
            return;
        Palette changed = palette();
        changed.colours[indexOf(face)] = colour.rgb();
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
};

} // namespace

void installAppearance(Workspace& workspace)
{
    new Appearance(workspace);
}

} // namespace cubewright
