#include "ui/solution/navigator.h"

#include "core/puzzle/rewriting.h"
#include "core/puzzle/twin.h"
#include "core/solve/optimal/optimal_solver.h"
#include "core/solve/solver_messages.h"
#include "ui/preferences/optimal_table.h"

#include <algorithm>

namespace cubewright {

using namespace std::chrono_literals;

Navigator::Navigator(Document& document, const Solvers& solvers, QObject* parent)
    : QObject(parent), m_document(document), m_model(document.model()), m_solvers(solvers)
{
    connect(&document, &Document::changed, this, &Navigator::follow);
    connect(&m_job, &Job::progressed, this, &Navigator::showProgress);
    connect(&m_job, &Job::failed, this, [this](const QString& sentence) {
        m_progress.reset();
        m_failure = sentence;
        emit changed();
    });
}

void Navigator::setWanted(bool wanted)
{
    if (std::exchange(m_wanted, wanted) == wanted)
        return;
    if (!wanted) {
        abandonSearch();
    } else if (!m_route || deservesNewSearch()) {
        search();
    }
    emit changed();
}

Method Navigator::method() const
{
    return std::ranges::contains(Solvers::methodsFor(shape()), m_method) ? m_method : Method::Short;
}

void Navigator::solveBy(Method method)
{
    m_method = method;
    m_lastStage.reset();
    m_verdict = Verdict::None;
    const std::optional<Twists> known = m_route ? std::optional(m_route->remaining()) : std::nullopt;
    setRoute({});
    if (m_wanted)
        search({}, known);
    emit changed();
}

void Navigator::searchForShorter()
{
    // Other puzzles plan their effort by the time that they are given, so theirs cannot be endless.
    search(layersOfTwins(shape()) == 3 ? 24h : 60s,
           m_route ? std::optional(m_route->remaining()) : std::nullopt);
    m_progress = {ProgressReport::Kind::Shortening};
    emit changed();
}

void Navigator::takeShorter()
{
    if (m_shorter)
        setRoute(m_shorter);
    emit changed();
}

bool Navigator::lacksTable() const
{
    return method() == Method::Optimal && layersOfTwins(shape()) == 3 &&
           !m_solvers.optimal().isAtHand(chosenTable());
}

const Step* Navigator::step() const
{
    if (!m_route || m_route->position() >= end() || m_route->solution().steps.empty())
        return nullptr;
    return &m_route->solution().steps[m_route->stepAt(m_route->position())];
}

std::optional<Twist> Navigator::nextMove() const
{
    return m_route && (m_route->position() < end() || m_route->isAstray()) ? m_route->nextMove()
                                                                           : std::nullopt;
}

void Navigator::stopAfter(std::optional<Stage> stage)
{
    m_lastStage = stage;
    emit changed();
}

std::size_t Navigator::end() const
{
    if (!m_route || !m_lastStage)
        return m_route ? m_route->moves().size() : 0;
    // A stage that the route lacks is already done.
    const std::vector<Step>& steps = m_route->solution().steps;
    return m_route->startOf(steps.rend() -
                            std::ranges::find(steps.rbegin(), steps.rend(), *m_lastStage, &Step::stage));
}

void Navigator::stepForward()
{
    if (const auto move = nextMove(); move && m_document.allows(Edit::Turn, Source::Solution)) {
        m_route->follow(*move);
        m_document.turn(*move, Source::Solution);
    }
}

void Navigator::stepBack()
{
    if (m_route && (m_route->position() > 0 || !m_route->detour().empty()))
        goTo(m_route->position() - (m_route->detour().empty() ? 1 : 0));
}

void Navigator::goTo(std::size_t position)
{
    if (!m_document.allows(Edit::Turn, Source::Solution))
        return;
    const std::size_t from = m_route->position();
    const auto between = m_route->moves().subspan(std::min(from, position),
                                                  std::max(from, position) - std::min(from, position));
    const Twists ahead(between.begin(), between.end());
    const int earlier = m_document.playhead() - static_cast<int>(between.size());
    const bool canRewind = position < from && m_route->detour().empty() && earlier >= 0 &&
                           m_document.timeline().turnsBetween(earlier, m_document.playhead()) == ahead;
    Twists moves = m_route->detour();
    std::ranges::copy(position < from ? undoing(shape(), ahead) : ahead, std::back_inserter(moves));
    m_route->setPosition(position);
    canRewind ? m_document.seek(earlier, Source::Solution) : m_document.turn(moves, Source::Solution);
}

void Navigator::search(std::optional<std::chrono::milliseconds> time, std::optional<Twists> known)
{
    abandonSearch();
    m_failure.clear();
    m_request = {.state = state(),
                 .pictures = m_model.pictures(),
                 .method = method(),
                 .time = time,
                 .memoryMb =
                     method() == Method::Optimal ? std::optional(chosenTable().megabytes) : std::nullopt,
                 .known = std::move(known)};
    // No table is built unasked.
    if (lacksTable())
        m_request.time = 0ms;
    const auto solve = [this, &solvers = m_solvers, asked = m_request](const Job::Context& context) {
        SolveRequest request = asked;
        request.onShorter = [&](const Solution& shorter) {
            context.post([this, shorter] { m_interim = shorter; });
        };
        return solvers.solve(request, context);
    };
    m_job.start(solve, [this](const SolveResult& result) { conclude(result); });
}

void Navigator::showProgress(const ProgressReport& report)
{
    m_progress = report;
    // A search that will soon have its last word keeps the earlier ones to itself.
    const bool isLong = report.kind == ProgressReport::Kind::BuildingTables || m_request.time ||
                        m_request.method == Method::Optimal;
    if (m_interim && isLong)
        consider(*std::exchange(m_interim, std::nullopt));
    emit changed();
}

void Navigator::conclude(const SolveResult& result)
{
    m_progress.reset();
    if (!result)
        m_failure = describe(result.error(), m_request);
    else if (m_request.state == state())
        consider(*result);
    else if (m_wanted && m_route && method() == Method::Short && beatsRoute(*result))
        search();
    emit changed();
}

void Navigator::consider(const Solution& solution)
{
    Route route(state(), solution);
    if (m_request.state != state() || !route.stateAt(solution.moves.size()).isSolved(m_model.pictures()))
        return;
    if (!m_route || deservesNewSearch())
        setRoute(std::move(route));
    else if (beatsRoute(solution))
        m_shorter = std::move(route);
    else if (solution.provedShortest && m_route->detour().empty())
        m_route->markShortest();
}

void Navigator::abandonSearch()
{
    m_job.abandon();
    m_progress.reset();
    m_interim.reset();
}

bool Navigator::beatsRoute(const Solution& solution) const
{
    return shape().moveCount(solution.moves) < shape().moveCount(m_route->remaining());
}

void Navigator::setRoute(std::optional<Route> route)
{
    m_route = std::move(route);
    m_shorter.reset();
    m_origin = m_document.playhead();
    emit routeReplaced();
}

void Navigator::followTurn(Twist move)
{
    const std::size_t step = m_route->stepAt(m_route->position());
    m_route->follow(move);
    m_verdict = m_route->stepAt(m_route->position()) > step ? Verdict::Worked : Verdict::None;
    if (m_route->isAstray())
        m_verdict = meetsAimOfStep() ? Verdict::Worked : Verdict::Astray;
}

void Navigator::follow(const Change& change)
{
    if (m_request.state.shape() != shape()) {
        abandonSearch();
        m_failure.clear();
        setRoute({});
    }
    const bool picturesChanged = change.design && m_request.pictures != m_model.pictures();
    if (!change.movesPuzzle() && !picturesChanged)
        return;
    m_verdict = Verdict::None;
    const bool hadShorter = std::exchange(m_shorter, std::nullopt).has_value();
    // The route has been told of the navigator's own turns.
    if (m_route && change.source != Source::Solution) {
        for (const Twist move : change.turns)
            followTurn(move);
        if (picturesChanged || (change.jumped && !findPosition())) {
            m_lastStage.reset();
            setRoute({});
        }
    }
    if (m_route)
        m_origin = m_document.playhead() - static_cast<std::int64_t>(m_route->position());

    if (m_wanted && (!m_route || deservesNewSearch() || (hadShorter && method() == Method::Short))) {
        search();
    } else if (m_request.time || method() == Method::Optimal) {
        // Any other search is left to run, because it may be building tables that the next one needs.
        abandonSearch();
    }
    emit changed();
}

bool Navigator::findPosition()
{
    for (const std::int64_t position :
         {m_document.playhead() - m_origin, static_cast<std::int64_t>(m_route->position())}) {
        if (position >= 0 && position <= std::ssize(m_route->moves()) &&
            m_route->stateAt(position) == state()) {
            m_route->setPosition(position);
            return true;
        }
    }
    return false;
}

bool Navigator::meetsAimOfStep() const
{
    const Step* current = step();
    if (!current || current->piece.empty())
        return false;
    const PuzzleState aim = m_route->stateAt(m_route->startOf(m_route->stepAt(m_route->position()) + 1));
    for (int position = 0; position < shape().stickerCount(); ++position) {
        const int home = aim.stickerAt(position);
        const bool matters =
            std::ranges::count(current->piece, home) + std::ranges::contains(current->settled, home);
        if (matters && state().stickerAt(position) != home)
            return false;
    }
    return true;
}

/// A new answer is worth having where it comes at once. Elsewhere a few stray turns are better undone.
bool Navigator::deservesNewSearch() const
{
    constexpr std::size_t longestDetour = 8;
    if (!m_route->isAstray())
        return false;
    if (m_route->detour().size() > longestDetour || m_model.isSolved())
        return true;
    if (method() == Method::Beginner)
        return m_verdict == Verdict::Worked;
    constexpr int fewStickers = 54;
    return shape().stickerCount() <= fewStickers && (method() != Method::Optimal || shape().cubeSize() == 2);
}

} // namespace cubewright
