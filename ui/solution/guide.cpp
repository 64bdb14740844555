#include "ui/solution/guide.h"

#include "ui/preferences/optimal_table.h"

#include <QScopedValueRollback>
#include <algorithm>

namespace cubewright {

using namespace std::chrono_literals;

Guide::Guide(Document& document, const Solvers& solvers, QObject* parent)
    : QObject(parent), m_document(document), m_model(document.model()), m_solvers(solvers)
{
    connect(&m_model, &CubeModel::turned, this, &Guide::followTurn);
    connect(&m_model, &CubeModel::stateReset, this, [this] { m_jumped = true; });
    connect(&document, &Document::changed, this, &Guide::followChange);
    connect(&m_runner, &SolveRunner::progressed, this, [this](const SolveProgress& progress) {
        m_progress = {progress.activity, progress.fraction};
        if (progress.best)
            adopt(*progress.best);
        emit changed();
    });
    connect(&m_runner, &SolveRunner::finished, this, [this] {
        m_progress.reset();
        if (const Result<Solution> solution = m_runner.result())
            adopt(*solution);
        else if (!m_route)
            m_failure = solution.error();
        emit changed();
    });
}

void Guide::setWanted(bool wanted)
{
    if (std::exchange(m_wanted, wanted) == wanted)
        return;
    if (!wanted) {
        m_runner.abandon();
        m_progress.reset();
    } else if (!m_route || deservesNewSearch()) {
        search();
    }
    emit changed();
}

Method Guide::method() const
{
    return std::ranges::count(Solvers::methodsFor(m_model.size()), m_method) > 0 ? m_method : Method::Short;
}

void Guide::solveBy(Method method)
{
    m_method = method;
    m_lastStage.clear();
    m_verdict = Verdict::None;
    setRoute({});
    if (m_wanted)
        search();
    emit changed();
}

void Guide::searchForShorter()
{
    // Larger cubes plan their effort by the time that they are given, so theirs cannot be endless.
    search(m_model.size() <= 3 ? 24h : 60s);
    m_progress = {tr("Looking for a shorter solution")};
    emit changed();
}

bool Guide::lacksTable() const
{
    return method() == Method::Optimal && m_model.size() == 3 && !m_solvers.optimal().isAtHand(chosenTable());
}

const Step* Guide::step() const
{
    if (!m_route || m_route->position() >= end() || m_route->solution().steps.empty())
        return nullptr;
    return &m_route->solution().steps[m_route->stepAt(m_route->position())];
}

std::optional<Move> Guide::nextMove() const
{
    return m_route && (m_route->position() < end() || m_route->isAstray()) ? m_route->nextMove()
                                                                           : std::nullopt;
}

void Guide::stopAfter(const QString& stage)
{
    m_lastStage = stage;
    emit changed();
}

std::size_t Guide::end() const
{
    if (!m_route || m_lastStage.isEmpty())
        return m_route ? m_route->moves().size() : 0;
    // A stage that the route lacks is already done.
    const std::vector<Step>& steps = m_route->solution().steps;
    return m_route->startOf(steps.rend() -
                            std::ranges::find(steps.rbegin(), steps.rend(), m_lastStage, &Step::stage));
}

void Guide::stepForward()
{
    const QScopedValueRollback turning(m_turningItself, true);
    if (const auto move = nextMove())
        m_document.edit(*move);
}

void Guide::stepBack()
{
    if (m_route && (m_route->position() > 0 || !m_route->detour().empty()))
        goTo(m_route->position() - (m_route->detour().empty() ? 1 : 0));
}

void Guide::goTo(std::size_t position)
{
    const QScopedValueRollback turning(m_turningItself, true);
    const std::size_t from = m_route->position();
    const auto between = m_route->moves().subspan(std::min(from, position),
                                                  std::max(from, position) - std::min(from, position));
    const int earlier = m_document.cursor() - static_cast<int>(between.size());
    int index = earlier;
    const bool canUndo = position < from && m_route->detour().empty() && earlier >= 0 &&
                         std::ranges::all_of(
                             between,
                             [&](Move move) {
                                 const Move* made = std::get_if<Move>(&m_document.record(index++));
                                 return made && *made == move;
                             });
    Moves moves = m_route->detour();
    std::ranges::copy(position < from ? inverted(between) : Moves(between.begin(), between.end()),
                      std::back_inserter(moves));
    {
        // The route is told the outcome instead, since it could not follow a jump.
        const QScopedValueRollback away(m_travelling, true);
        canUndo ? m_document.jumpTo(earlier) : m_document.turn(moves);
    }
    m_jumped = false;
    m_route->setPosition(position);
    m_turned = true;
    followChange();
}

void Guide::search(std::optional<std::chrono::milliseconds> time)
{
    m_request = {.state = m_model.state(), .pictures = m_model.pictures(), .method = method(), .time = time};
    m_request.memoryMb = chosenTable().megabytes;
    // No table is built unasked.
    if (lacksTable())
        m_request.time = 0ms;
    m_progress.reset();
    m_failure.clear();
    m_runner.start([&solvers = m_solvers, request = m_request](const std::stop_token& stop,
                                                               const ProgressCallback& progress) {
        return solvers.solve(request, stop, progress);
    });
}

void Guide::adopt(const Solution& solution)
{
    if (m_request.state != m_model.state())
        return;
    if (m_route && m_route->detour().empty()) {
        const int left = moveCount(m_model.size(), m_route->moves().subspan(m_route->position()));
        if (moveCount(m_model.size(), solution.moves) >= left + (solution.provedShortest ? 1 : 0))
            return;
    }
    Route route(m_model.state(), solution);
    if (isSolved(route.stateAt(solution.moves.size()), m_model.pictures()))
        setRoute(std::move(route));
}

void Guide::setRoute(std::optional<Route> route)
{
    m_route = std::move(route);
    m_origin = m_document.cursor();
    emit routeReplaced();
}

void Guide::followTurn(Move move)
{
    m_turned = true;
    if (!m_route || m_jumped || m_travelling)
        return;
    const std::size_t step = m_route->stepAt(m_route->position());
    m_route->follow(move);
    m_verdict = m_route->stepAt(m_route->position()) > step ? Verdict::Worked : Verdict::None;
    if (m_route->isAstray())
        m_verdict = meetsAimOfStep() ? Verdict::Worked : Verdict::Astray;
}

void Guide::followChange()
{
    if (m_travelling)
        return;
    const bool jumped = std::exchange(m_jumped, false);
    const bool picturesChanged = m_route && m_request.pictures != m_model.pictures();
    if (!std::exchange(m_turned, false) && !jumped && !picturesChanged)
        return;
    if (jumped || m_turningItself)
        m_verdict = Verdict::None;
    if (m_route && (picturesChanged || (jumped && !findPosition()))) {
        m_lastStage.clear();
        setRoute({});
    }
    if (m_route)
        m_origin = m_document.cursor() - static_cast<std::int64_t>(m_route->position());

    if (m_wanted && (!m_route || deservesNewSearch())) {
        search();
    } else if (m_request.time || method() == Method::Optimal) {
        // Any other search is left to run, because it may be building tables that the next one needs.
        m_runner.abandon();
        m_progress.reset();
    }
    emit changed();
}

bool Guide::findPosition()
{
    for (const std::int64_t position :
         {m_document.cursor() - m_origin, static_cast<std::int64_t>(m_route->position())}) {
        if (position >= 0 && position <= std::ssize(m_route->moves()) &&
            m_route->stateAt(position) == m_model.state()) {
            m_route->setPosition(position);
            return true;
        }
    }
    return false;
}

bool Guide::meetsAimOfStep() const
{
    const Step* current = step();
    if (!current || current->piece.empty())
        return false;
    const CubeState aim = m_route->stateAt(m_route->startOf(m_route->stepAt(m_route->position()) + 1));
    for (int position = 0; position < stickerCount(aim.size()); ++position) {
        const int home = aim.at(position).home;
        const bool matters =
            std::ranges::count(current->piece, home) + std::ranges::count(current->settled, home) > 0;
        if (matters && m_model.state().at(position).home != home)
            return false;
    }
    return true;
}

/// A new answer is worth having where it comes at once. Elsewhere a few stray turns are better undone.
bool Guide::deservesNewSearch() const
{
    constexpr std::size_t longestDetour = 8;
    if (!m_route->isAstray())
        return false;
    if (m_route->detour().size() > longestDetour || m_model.isSolved())
        return true;
    return method() == Method::Beginner
               ? m_verdict == Verdict::Worked
               : m_model.size() == 2 || (m_model.size() == 3 && method() != Method::Optimal);
}

} // namespace cubewright
