#include "ui/turning/turn_menu.h"

#include "ui/turning/depth_keys.h"
#include "ui/viewport/viewport.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QMenu>
#include <QSettings>

namespace cubewright {
namespace {

constexpr const char* layoutKey = "keys/csTimer";

struct TurnKey {
    const char* name;
    /// True where the twist turns about a face that lies as a cube's does.
    const char* description;
    /// csTimer's keys for the move and for its inverse.
    const char* timerKeys;
    const char* timerInverseKeys;
};

constexpr std::array usualKeys{
    TurnKey{"U", QT_TRANSLATE_NOOP("Turning", "Top face"), "J", "F"},
    TurnKey{"R", QT_TRANSLATE_NOOP("Turning", "Right face"), "I", "K"},
    TurnKey{"F", QT_TRANSLATE_NOOP("Turning", "Front face"), "H", "G"},
    TurnKey{"D", QT_TRANSLATE_NOOP("Turning", "Bottom face"), "S", "L"},
    TurnKey{"L", QT_TRANSLATE_NOOP("Turning", "Left face"), "D", "E"},
    TurnKey{"B", QT_TRANSLATE_NOOP("Turning", "Back face"), "W", "O"},
    TurnKey{"M", QT_TRANSLATE_NOOP("Turning", "Between left and right"), "56", "X."},
    TurnKey{"E", QT_TRANSLATE_NOOP("Turning", "Between top and bottom"), "2", "9"},
    TurnKey{"S", QT_TRANSLATE_NOOP("Turning", "Between front and back"), "0", "1"},
    TurnKey{"Uw", QT_TRANSLATE_NOOP("Turning", "Top two layers"), ",", "C"},
    TurnKey{"Rw", QT_TRANSLATE_NOOP("Turning", "Right two layers"), "U", "M"},
    TurnKey{"Fw", QT_TRANSLATE_NOOP("Turning", "Front two layers"), "", ""},
    TurnKey{"Dw", QT_TRANSLATE_NOOP("Turning", "Bottom two layers"), "Z", "/"},
    TurnKey{"Lw", QT_TRANSLATE_NOOP("Turning", "Left two layers"), "V", "R"},
    TurnKey{"Bw", QT_TRANSLATE_NOOP("Turning", "Back two layers"), "", ""},
    TurnKey{"x", QT_TRANSLATE_NOOP("Turning", "With the right face"), "TY", "BN"},
    TurnKey{"y", QT_TRANSLATE_NOOP("Turning", "With the top face"), ";", "A"},
    TurnKey{"z", QT_TRANSLATE_NOOP("Turning", "With the front face"), "P", "Q"},
};

bool turnsAboutUprightFace(const PuzzleShape& shape, Twist twist)
{
    const QVector3D direction = shape.axes[twist.axis].direction;
    const auto isAlong = [&](QVector3D other) { return QVector3D::dotProduct(direction, other) > 0.999F; };
    return std::ranges::any_of(shape.facets, isAlong, &Facet::normal) &&
           std::ranges::any_of(faceFrames,
                               [&](const FaceFrame& frame) { return isAlong(toQt(frame.normal)); });
}

class TurnMenu final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Turning)

public:
    explicit TurnMenu(Workspace& workspace)
        : QObject(&workspace), m_workspace(workspace), m_menu(workspace.menu(Menu::Turn)),
          m_end(m_menu->addSeparator()),
          m_timerLayout(workspace.addAction(m_menu, "cstimer-keys", tr("csTimer &Keys"), {}, {})),
          m_depth(new DepthKeys(workspace, this))
    {
        m_timerLayout->setCheckable(true);
        m_timerLayout->setChecked(QSettings().value(layoutKey).toBool());
        connect(m_timerLayout, &QAction::toggled, this, [this](bool isOn) {
            QSettings().setValue(layoutKey, isOn);
            rebuild();
        });
        connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
            if (change.jumped)
                m_furtherLayers = {};
            if (*m_shape != m_workspace.model().shape())
                rebuild();
        });
        rebuild();
    }

private:
    void rebuild()
    {
        qDeleteAll(std::exchange(m_parts, {}));
        m_shape = m_workspace.model().state().shapePointer();
        m_depth->setLayout(*m_shape, m_timerLayout->isChecked());
        m_freeLetters = "QWAIOPHJKCVNGTURFDLBMESXYZ";
        for (const NamedTwist& each : m_shape->namedTwists) {
            if (hasOwnLetter(each))
                m_freeLetters.remove(each.name.toUpper());
        }
        using enum NamedTwist::Kind;
        addGroup(Outer, {});
        keep(m_menu->addSeparator());
        addGroup(Tip, tr("&Tips"));
        addGroup(Slice, tr("&Middle Layer"));
        addGroup(Wide, tr("&Wide Turns"));
        addGroup(Rotation, tr("Whole &Puzzle"));
        keep(m_menu->addSeparator());
        for (const auto& [notation, text, key] :
             {std::tuple(u"R U R' U'", tr("Right twist"), "]"), {u"L' U' L U", tr("Left twist"), "["}}) {
            if (const auto twists = m_shape->parse(notation))
                addTurn(m_menu, QString::fromUtf16(notation), text, *twists, QKeySequence(key[0]), key);
        }
        m_furtherLayers = {};
        if (m_timerLayout->isChecked() && m_shape->cubeSize() > 3)
            addDepthKeys();
    }

    void addDepthKeys()
    {
        QMenu* menu = m_menu->addMenu(tr("&Depth of the Hands"));
        m_menu->insertMenu(m_end, menu);
        m_parts << menu;
        for (const auto& [text, key, hand, step] : {std::tuple(tr("Left Hand Out"), "3", 0, -1),
                                                    {tr("Left Hand In"), "4", 0, 1},
                                                    {tr("Right Hand In"), "7", 1, 1},
                                                    {tr("Right Hand Out"), "8", 1, -1}}) {
            const auto shift = [this, hand, step] {
                m_furtherLayers[hand] = std::clamp(m_furtherLayers[hand] + step, 0, *m_shape->cubeSize() - 2);
                m_workspace.showStatus(tr("Layers that the keys turn: %1 on the left, %2 on the right.")
                                           .arg(m_furtherLayers[0] + 1)
                                           .arg(m_furtherLayers[1] + 1));
            };
            QAction* action =
                m_workspace.addAction(menu, QString("depth-") + key, text, QKeySequence(key), shift);
            m_workspace.enableFor(action, Edit::Turn);
            m_parts << action;
        }
    }

    /// As in csTimer, the depth of a hand adds layers to its turns, plain or wide.
    Twists deepened(const QString& name, Twists twists) const
    {
        if (const qsizetype hand = QString("LR").indexOf(name.front()); hand >= 0 && twists.size() == 1)
            twists[0].last = static_cast<std::uint8_t>(twists[0].last + m_furtherLayers[hand]);
        return twists;
    }

    /// Where there are both `U` and `u`, the key is the capital's.
    bool hasOwnLetter(const NamedTwist& twist) const
    {
        const QString capital = twist.name.toUpper();
        return capital.size() == 1 &&
               (twist.name == capital ||
                !std::ranges::contains(m_shape->namedTwists, capital, &NamedTwist::name));
    }

    /// In a submenu, if there is a title.
    void addGroup(NamedTwist::Kind kind, const QString& title)
    {
        QMenu* menu = title.isEmpty() ? m_menu : nullptr;
        for (const NamedTwist& each : m_shape->namedTwists) {
            if (each.kind != kind)
                continue;
            if (!menu) {
                menu = m_menu->addMenu(title);
                m_menu->insertMenu(m_end, menu);
                m_parts << menu;
            }
            addBothWays(menu, each);
        }
    }

    void addBothWays(QMenu* menu, const NamedTwist& named)
    {
        const auto usual =
            std::ranges::find_if(usualKeys, [&](const TurnKey& key) { return named.name == key.name; });
        const TurnKey key = usual == usualKeys.end() ? TurnKey{"", "", "", ""} : *usual;
        const bool isDescribed = usual != usualKeys.end() && turnsAboutUprightFace(*m_shape, named.twist);
        const QString description = isDescribed ? tr(key.description) : tr("Turn %1").arg(named.name);
        QString letter = hasOwnLetter(named) ? named.name.toUpper() : QString();
        if (letter.isEmpty() && named.kind <= NamedTwist::Kind::Tip) {
            letter = m_freeLetters.left(1);
            m_freeLetters.remove(0, 1);
        }
        addTurn(menu, named.name, description, {named.twist}, letter, key.timerKeys);
        if (std::abs(m_shape->degreesOf(named.twist)) < 180) {
            addTurn(menu, named.name + '\'', tr("%1, the other way").arg(description),
                    {named.twist.inverse()}, letter.isEmpty() ? letter : "Shift+" + letter,
                    key.timerInverseKeys);
        }
    }

    void addTurn(QMenu* menu, const QString& name, const QString& description, const Twists& twists,
                 const QKeySequence& letter, std::string_view timerKeys)
    {
        const QString notation = m_shape->format(twists);
        const QString text = description == tr("Turn %1").arg(notation)
                                 ? description
                                 : tr("%1 (%2)").arg(description, notation);
        QAction* action = m_workspace.addAction(menu, "turn " + name, text, {},
                                                [this, name, twists] { turnAsSeen(deepened(name, twists)); });
        m_workspace.enableFor(action, Edit::Turn);
        QList<QKeySequence> keys;
        // Qt's codes for these keys are their characters.
        for (const char key : timerKeys)
            keys << QKeySequence(key);
        action->setShortcuts(m_timerLayout->isChecked() ? keys : QList{letter});
        if (menu == m_menu)
            m_menu->insertAction(m_end, action);
        m_parts << action;
    }

    void keep(QAction* separator)
    {
        m_menu->insertAction(m_end, separator);
        m_parts << separator;
    }

    void turnAsSeen(Twists twists)
    {
        const QQuaternion seen = m_workspace.viewport().camera().seenAs(*m_shape);
        for (Twist& twist : twists)
            twist = m_shape->carried(m_depth->deepened(twist), seen);
        m_workspace.document().turn(twists);
    }

    Workspace& m_workspace;
    QMenu* m_menu;
    /// The shape's own entries come before this.
    QAction* m_end;
    QAction* m_timerLayout;
    DepthKeys* m_depth;
    ShapePointer m_shape;
    QObjectList m_parts;
    /// For twists whose names have several letters.
    QString m_freeLetters;
    /// Of the left hand and of the right.
    std::array<int, 2> m_furtherLayers{};
};

} // namespace

void installTurnMenu(Workspace& workspace)
{
    new TurnMenu(workspace);
}

} // namespace cubewright
