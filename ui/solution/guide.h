#pragma once

#include "core/document/document.h"
#include "ui/solution/route.h"
#include "ui/solution/solve_runner.h"

namespace cubewright {

/// Keeps a way to solve the document's cube, whatever happens to that cube, and turns it along the way.
class Guide : public QObject {
    Q_OBJECT

public:
    /// What came of the user's own last turn in a lesson.
    enum class Verdict { None, Worked, Astray };

    Guide(Document& document, const Solvers& solvers, QObject* parent);

    /// Only a guide that is wanted searches. Otherwise it follows the solution that it has, while it can.
    void setWanted(bool wanted);

    /// The chosen method, unless the cube's size lacks it.
    Method method() const;
    void solveBy(Method method);
    void searchForShorter();
    void cancelSearch() { m_runner.stop(); }
    /// Whether the method can prove only short solutions until its table is built.
    bool lacksTable() const;

    const std::optional<Route>& route() const { return m_route; }
    /// The step that comes next, if the solution has steps and any is left.
    const Step* step() const;
    std::optional<Move> nextMove() const;
    Verdict verdict() const { return m_verdict; }

    /// Set once a search has gone on long enough to be noticed.
    const std::optional<SolveProgress>& progress() const { return m_progress; }
    bool isSearching() const { return m_runner.isRunning(); }
    /// Why the last search brought nothing.
    QString failure() const { return m_failure; }

    /// Ends the route after the stage of this name. An empty name is the whole cube.
    void stopAfter(const QString& stage);
    QString lastStage() const { return m_lastStage; }
    std::size_t end() const;

    void stepForward();
    void stepBack();
    void goTo(std::size_t position);

signals:
    /// Comes before changed().
    void routeReplaced();
    void changed();

private:
    void search(std::optional<std::chrono::milliseconds> time = {});
    void adopt(const Solution& solution);
    void setRoute(std::optional<Route> route);
    void followTurn(Move move);
    void followChange();
    bool findPosition();
    bool meetsAimOfStep() const;
    bool deservesNewSearch() const;

    Document& m_document;
    const CubeModel& m_model;
    const Solvers& m_solvers;
    SolveRunner m_runner;
    bool m_wanted = false;
    Method m_method = Method::Short;
    QString m_lastStage;

    /// What was last searched for.
    SolveRequest m_request;
    std::optional<SolveProgress> m_progress;
    QString m_failure;
    std::optional<Route> m_route;
    /// The document's cursor at the route's start, if its records since then are the route's moves.
    std::int64_t m_origin = 0;
    Verdict m_verdict = Verdict::None;

    /// Whether the change under way is the guide's own, and whether it is goTo()'s.
    bool m_turningItself = false;
    bool m_travelling = false;
    /// What the model has reported since the document last finished a change.
    bool m_turned = false;
    bool m_jumped = false;
};

} // namespace cubewright
