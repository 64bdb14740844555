#include "core/solve/solver_messages.h"

#include "core/messages/notation_messages.h"
#include "core/puzzle/twin.h"
#include "core/solve/solvers.h"

#include <QCoreApplication>

namespace cubewright {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Solver)

public:
    static QString fault(const SolveFault& fault, const SolveRequest& request)
    {
        const PuzzleShape& shape = request.state.shape();
        using enum SolveFault::Kind;
        switch (fault.kind) {
        case Stopped: return tr("The search was stopped before it found a solution.");
        case OutOfTime: return tr("The time ran out before a solution was found.");
        case NoneWithinLength:
            return tr("No solution of at most %n move(s) was found.", nullptr, request.maxLength.value_or(0));
        case WrongMethod:
            return tr("The “%1” method does not solve the %2.")
                .arg(Solvers::nameOf(request.method), shape.title);
        case Unreachable:
        case NetworkUnreadable: return fault.cause;
        case NetworkOfOtherSize:
            return tr("The network is for the %1, and this cube is a %2.")
                .arg(sizeName(shape.cubeSize() == 2 ? 3 : 2), shape.title);
        case NetworkIgnoresCentres:
            return tr("The network has not learned to turn the pictures on the centres upright.");
        case NetworkFailed: return tr("The network could not solve this cube.");
        case WrongAnswer:
            return tr("The moves that were found do not solve this puzzle. This is a fault in Cubewright.");
        case GoalOutOfReach: return tr("These moves can never reach that goal.");
        case TooManyLayers:
            return tr("Algorithms can be found for cubes of up to %1 layers.").arg(maxTwinLayers);
        }
        Q_UNREACHABLE();
    }

    static QString report(const ProgressReport& report)
    {
        using enum ProgressReport::Kind;
        switch (report.kind) {
        case Working: return tr("Looking for a solution");
        case LoadingTables: return tr("Loading the solver’s tables");
        case BuildingTables: return tr("Building the solver’s tables");
        case Shortening: return tr("Looking for a shorter solution");
        case RulingOutLength:
            return tr("Nothing in %n move(s); searching %1", nullptr, report.length - 1).arg(report.length);
        }
        Q_UNREACHABLE();
    }

    static QString stage(Stage stage)
    {
        using enum Stage;
        switch (stage) {
        case Daisy: return tr("Daisy");
        case Cross: return tr("Cross");
        case FirstLayer: return tr("First layer (one face)");
        case MiddleEdges: return tr("Middle edges");
        case TopCross: return tr("Top cross");
        case TopEdges: return tr("Top edges");
        case PlaceTopCorners: return tr("Top corners: place");
        case TwistTopCorners: return tr("Top corners: twist");
        case PictureCentres: return tr("Picture centres");
        case PairEdges: return tr("Pair the edges");
        case EdgeParity: return tr("Parity: a flipped edge");
        case CornerParity: return tr("Parity: two swapped pieces");
        case Tips: return tr("Tips");
        case BottomEdges: return tr("Bottom edges");
        case GatherOppositeColours: return tr("Gather two opposite colours");
        case SortOtherCentres: return tr("Sort the other centres");
        case OrientEdges: return tr("Orient the edges");
        case PairFourEdges: return tr("Pair four edges");
        case FinishCentresAndEdges: return tr("Finish centres and edges");
        case InnerCentresAndEdges: return tr("Inner centres and edges");
        case CentresAndEdges: return tr("Centres and edges");
        case ReducedCube: return tr("Solve it like a 3×3×3");
        case AllPieces: return tr("All pieces at once");
        case Centres: return tr("Centres");
        case Pair: return tr("F2L pair");
        case OrientLastLayer: return tr("OLL");
        case PermuteLastLayer: return tr("PLL");
        case FirstBlock: return tr("First block");
        case SecondBlock: return tr("Second block");
        case LastLayerCorners: return tr("CMLL");
        case LastSixEdges: return tr("Last six edges");
        case Blocks: return tr("Build blocks");
        case LastTwoFaces: return tr("The last two faces");
        case FirstHexagon: return tr("The middle of one face");
        case HexagonsAndTriples: return tr("Three more middles, and triples");
        case LastFourFaces: return tr("Finish with four faces");
        }
        Q_UNREACHABLE();
    }
};

} // namespace

QString describe(const SolveFault& fault, const SolveRequest& request)
{
    return Words::fault(fault, request);
}

QString describe(const SolveFault& fault, const CubeRequest& request)
{
    return Words::fault(fault,
                        {.state = request.state, .method = request.method, .maxLength = request.maxLength});
}

QString describe(const ProgressReport& report)
{
    return Words::report(report);
}

QString stageName(Stage stage)
{
    return Words::stage(stage);
}

} // namespace cubewright
