#pragma once

#include "core/document/document.h"
#include "core/solve/solvers.h"
#include "ui/jobs/job.h"
#include "ui/solution/route.h"

namespace cubewright {

/// Keeps a way to solve the document's puzzle, whatever happens to that puzzle, and turns it along the way.
class Navigator : public QObject {
    Q_OBJECT

public:
    /// What came of the user's own last turn in a lesson.
    enum class Verdict { None, Worked, Astray };

    Navigator(Document& document, const Solvers& solvers, QObject* parent);

    /// Only a navigator that is wanted searches. Otherwise it follows the solution that it has, while it can.
    void setWanted(bool wanted);

    /// The chosen method, unless the puzzle lacks it.
    Method method() const;
    void solveBy(Method method);
    void searchForShorter();
    void cancelSearch() { m_job.stop(); }
    /// Whether the method can prove only short solutions until its table is built.
    bool lacksTable() const;

    const std::optional<Route>& route() const { return m_route; }
    /// A shorter route from where the puzzle stands. Someone may be following the one on show with a real
    /// puzzle, so it takes that one's place only when the user says so.
    const std::optional<Route>& shorter() const { return m_shorter; }
    void takeShorter();
    /// The step that comes next, if the solution has steps and any is left.
    const Step* step() const;
    std::optional<Twist> nextMove() const;
    Verdict verdict() const { return m_verdict; }

    /// Set once a search has gone on long enough to be noticed.
    const std::optional<ProgressReport>& progress() const { return m_progress; }
    bool isSearching() const { return m_job.isRunning(); }
    /// Why the last search brought nothing.
    QString failure() const { return m_failure; }

    /// Ends the route after this stage. Unset, it solves the whole puzzle.
    void stopAfter(std::optional<Stage> stage);
    std::optional<Stage> lastStage() const { return m_lastStage; }
    std::size_t end() const;

    void stepForward();
    void stepBack();
    void goTo(std::size_t position);

signals:
    /// Comes before changed().
    void routeReplaced();
    void changed();

private:
    const PuzzleState& state() const { return m_model.state(); }
    const PuzzleShape& shape() const { return m_model.shape(); }
    void search(std::optional<std::chrono::milliseconds> time = {}, std::optional<Twists> known = {});
    void showProgress(const ProgressReport& report);
    void conclude(const SolveResult& result);
    void consider(const Solution& solution);
    void abandonSearch();
    bool beatsRoute(const Solution& solution) const;
    void setRoute(std::optional<Route> route);
    void followTurn(Twist move);
    void follow(const Change& change);
    bool findPosition();
    bool meetsAimOfStep() const;
    bool deservesNewSearch() const;

    Document& m_document;
    const PuzzleModel& m_model;
    const Solvers& m_solvers;
    Job m_job;
    bool m_wanted = false;
    Method m_method = Method::Short;
    std::optional<Stage> m_lastStage;

    /// What was last searched for.
    SolveRequest m_request;
    std::optional<ProgressReport> m_progress;
    QString m_failure;
    /// The best that the running search has found.
    std::optional<Solution> m_interim;
    std::optional<Route> m_route;
    std::optional<Route> m_shorter;
    /// The document's playhead at the route's start, if its entries since then are the route's moves.
    std::int64_t m_origin = 0;
    Verdict m_verdict = Verdict::None;
};

} // namespace cubewright
