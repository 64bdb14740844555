#include "ui/turning/turning.h"

#include "core/cube/notation.h"
#include "core/solve/scramble.h"
#include "ui/jobs/visible_job.h"
#include "ui/viewport/viewport.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QMenu>
#include <QRandomGenerator>
#include <QSettings>

namespace cubewright {
namespace {

constexpr const char* layoutKey = "keys/csTimer";

struct TurnKey {
    const char* notation;
    const char* description;
    /// csTimer's keys for the move and for its inverse.
    const char* timerKeys;
    const char* timerInverseKeys;
};

constexpr std::array faceKeys{
    TurnKey{"U", QT_TRANSLATE_NOOP("Turning", "Top face"), "J", "F"},
    TurnKey{"R", QT_TRANSLATE_NOOP("Turning", "Right face"), "I", "K"},
    TurnKey{"F", QT_TRANSLATE_NOOP("Turning", "Front face"), "H", "G"},
    TurnKey{"D", QT_TRANSLATE_NOOP("Turning", "Bottom face"), "S", "L"},
    TurnKey{"L", QT_TRANSLATE_NOOP("Turning", "Left face"), "D", "E"},
    TurnKey{"B", QT_TRANSLATE_NOOP("Turning", "Back face"), "W", "O"},
};
constexpr std::array sliceKeys{
    TurnKey{"M", QT_TRANSLATE_NOOP("Turning", "Between left and right"), "56", "X."},
    TurnKey{"E", QT_TRANSLATE_NOOP("Turning", "Between top and bottom"), "", ""},
    TurnKey{"S", QT_TRANSLATE_NOOP("Turning", "Between front and back"), "", ""},
};
constexpr std::array wideKeys{
    TurnKey{"Uw", QT_TRANSLATE_NOOP("Turning", "Top two layers"), ",", "C"},
    TurnKey{"Rw", QT_TRANSLATE_NOOP("Turning", "Right two layers"), "U", "M"},
    TurnKey{"Fw", QT_TRANSLATE_NOOP("Turning", "Front two layers"), "", ""},
    TurnKey{"Dw", QT_TRANSLATE_NOOP("Turning", "Bottom two layers"), "Z", "/"},
    TurnKey{"Lw", QT_TRANSLATE_NOOP("Turning", "Left two layers"), "V", "R"},
    TurnKey{"Bw", QT_TRANSLATE_NOOP("Turning", "Back two layers"), "", ""},
};
constexpr std::array rotationKeys{
    TurnKey{"x", QT_TRANSLATE_NOOP("Turning", "With the right face"), "TY", "BN"},
    TurnKey{"y", QT_TRANSLATE_NOOP("Turning", "With the top face"), ";", "A"},
    TurnKey{"z", QT_TRANSLATE_NOOP("Turning", "With the front face"), "P", "Q"},
};

class Turning final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Turning)

public:
    explicit Turning(Workspace& workspace)
        : QObject(&workspace), m_workspace(workspace), m_document(workspace.document())
    {
        QMenu* menu = workspace.menu(Menu::Turn);
        workspace.enableFor(workspace.addAction(menu, "scramble", tr("&Scramble"), Qt::CTRL | Qt::Key_R,
                                                [this] { scrambleCube(m_workspace); }),
                            Edit::State);
        workspace.enableFor(workspace.addAction(menu, "reset", tr("R&eset"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                                                [this] { resetCube(m_workspace); }),
                            Edit::State);
        menu->addSeparator();
        addTurns(menu, faceKeys);
        menu->addSeparator();
        addTurns(menu->addMenu(tr("&Middle Layer")), sliceKeys);
        addTurns(menu->addMenu(tr("&Wide Turns")), wideKeys);
        addTurns(menu->addMenu(tr("Whole &Cube")), rotationKeys);
        menu->addSeparator();
        addTurn(menu, "R U R' U'", tr("Right twist"), {Qt::Key_BracketRight}, "]");
        addTurn(menu, "L' U' L U", tr("Left twist"), {Qt::Key_BracketLeft}, "[");
        menu->addSeparator();

        QAction* layout = workspace.addAction(menu, "cstimer-keys", tr("csTimer &Keys"), {}, {});
        layout->setCheckable(true);
        layout->setChecked(QSettings().value(layoutKey).toBool());
        bindKeys(layout->isChecked());
        connect(layout, &QAction::toggled, this, [this](bool timerLayout) {
            QSettings().setValue(layoutKey, timerLayout);
            bindKeys(timerLayout);
        });
    }

private:
    struct Binding {
        QAction* action;
        QKeySequence letter;
        std::string_view timerKeys;
    };

    void addTurns(QMenu* menu, std::span<const TurnKey> keys)
    {
        for (const TurnKey& key : keys) {
            const QString notation = key.notation;
            const QString letter = notation.size() == 1 ? notation.toUpper() : QString();
            addTurn(menu, notation, tr(key.description), letter, key.timerKeys);
            addTurn(menu, notation + '\'', tr("%1, the other way").arg(tr(key.description)),
                    letter.isEmpty() ? letter : "Shift+" + letter, key.timerInverseKeys);
        }
    }

    void addTurn(QMenu* menu, const QString& notation, const QString& description, const QKeySequence& letter,
                 std::string_view timerKeys)
    {
        QAction* action =
            m_workspace.addAction(menu, "turn " + notation, tr("%1 (%2)").arg(description, notation), {},
                                  [this, notation] { turnAsSeen(notation); });
        m_workspace.enableFor(action, Edit::Turn);
        m_bindings.push_back({action, letter, timerKeys});
    }

    void bindKeys(bool timerLayout)
    {
        for (const Binding& binding : m_bindings) {
            QList<QKeySequence> timerKeys;
            // Qt's codes for these keys are their characters.
            for (const char key : binding.timerKeys)
                timerKeys << QKeySequence(key);
            binding.action->setShortcuts(timerLayout ? timerKeys : QList{binding.letter});
        }
    }

    void turnAsSeen(const QString& notation)
    {
        const int size = m_document.model().size();
        // An even cube has no middle layer, so all of its inner layers stand in for one.
        const bool isInner = size % 2 == 0 && QStringView(u"MES").contains(notation[0]);
        auto moves = parseMoves((isInner ? notation.toLower() : notation).toStdU16String(), size);
        if (!moves) {
            m_workspace.showStatus(tr("This cube has no middle layer."));
            return;
        }
        const Orientation seen = m_workspace.viewport().camera().seenFaces();
        for (Move& move : *moves)
            move = move.carriedBy(seen);
        m_document.turn(*moves);
    }

    Workspace& m_workspace;
    Document& m_document;

    std::vector<Binding> m_bindings;
};

} // namespace

void installTurning(Workspace& workspace)
{
    new Turning(workspace);
}

void scrambleCube(Workspace& workspace, const std::function<void()>& then)
{
    Document& document = workspace.document();
    const int size = document.model().size();
    const auto draw = [&solvers = workspace.solvers(), size](const Progress& progress) -> Result<Moves> {
        Random random(QRandomGenerator::system()->generate64());
        return scramble(solvers, size, random, progress);
    };
    const auto make = [&document, size, then, generation = document.generation()](Moves moves) {
        const bool isMeant = size == document.model().size() && generation == document.generation();
        if (isMeant && document.setCube(Scramble{std::move(moves)}, Source::Job) && then)
            then();
    };
    VisibleJob::start(workspace.window(), Turning::tr("Scrambling…"), draw, make);
}

void resetCube(Workspace& workspace)
{
    if (workspace.model().state() != CubeState(workspace.model().size()))
        workspace.document().setCube(Reset());
}

} // namespace cubewright
