#include "core/timing/statistics.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace cubewright {

using namespace std::chrono_literals;

namespace {

bool isFinished(Milliseconds result)
{
    return result != unfinished;
}

qint64 hundredthsOf(Milliseconds result)
{
    return isFinished(result) ? result / 10ms : 0;
}

qint64 hundredthsIn(std::span<const Milliseconds> results)
{
    return std::transform_reduce(results.begin(), results.end(), qint64{}, std::plus(), hundredthsOf);
}

Milliseconds rounded(qint64 hundredths, qint64 count)
{
    return (2 * hundredths + count) / (2 * count) * 10ms;
}

/// The results of one run, kept in order as the run moves on.
class SortedRun {
public:
    explicit SortedRun(std::span<const Milliseconds> results)
        : m_sorted(results.begin(), results.end()), m_hundredths(hundredthsIn(results))
    {
        std::ranges::sort(m_sorted);
    }

    void exchange(Milliseconds gone, Milliseconds added)
    {
        m_sorted.erase(placeOf(gone));
        m_sorted.insert(placeOf(added), added);
        m_hundredths += hundredthsOf(added) - hundredthsOf(gone);
    }

    Milliseconds average() const
    {
        const std::span all(m_sorted);
        const std::size_t dropped = all.size() > 3 ? (all.size() + 19) / 20 : 0;
        if (!isFinished(all[all.size() - 1 - dropped]))
            return unfinished;
        return rounded(m_hundredths - hundredthsIn(all.first(dropped)) - hundredthsIn(all.last(dropped)),
                       static_cast<qint64>(all.size() - 2 * dropped));
    }

private:
    /// Halves without branching: std::lower_bound would mispredict at every step.
    std::vector<Milliseconds>::iterator placeOf(Milliseconds result)
    {
        auto first = m_sorted.begin();
        for (std::ptrdiff_t length = std::ssize(m_sorted); length > 0; length /= 2)
            first += (first[length / 2] < result ? 1 : 0) * (length - length / 2);
        return first;
    }

    std::vector<Milliseconds> m_sorted;
    qint64 m_hundredths;
};

} // namespace

Milliseconds averageOf(std::span<const Milliseconds> results)
{
    Q_ASSERT(!results.empty());
    return SortedRun(results).average();
}

void Statistics::update(std::span<const TimedSolve> solves, std::size_t first)
{
    Q_ASSERT(first <= count() && first <= solves.size());
    std::vector<Milliseconds>& results = m_runs[0];
    results.resize(first);
    std::ranges::transform(solves.subspan(first), std::back_inserter(results), &TimedSolve::result);
    for (std::size_t kind = 1; kind < lengths.size(); ++kind) {
        const std::size_t length = lengths[kind];
        std::vector<Milliseconds>& runs = m_runs[kind];
        runs.resize(first + 1 - std::min(first + 1, length));
        if (runs.size() + length > count())
            continue;
        SortedRun run{std::span(results).subspan(runs.size(), length)};
        runs.push_back(run.average());
        for (std::size_t next = runs.size() + length - 1; next < count(); ++next) {
            run.exchange(results[next - length], results[next]);
            runs.push_back(run.average());
        }
    }
}

std::size_t Statistics::finishedCount() const
{
    return std::ranges::count_if(m_runs[0], isFinished);
}

std::optional<Milliseconds> Statistics::mean() const
{
    const auto finished = static_cast<qint64>(finishedCount());
    return finished == 0 ? std::nullopt : std::optional(rounded(hundredthsIn(m_runs[0]), finished));
}

std::optional<Milliseconds> Statistics::endingAt(std::size_t kind, std::size_t solve) const
{
    return solve + 1 < lengths[kind] ? std::nullopt : std::optional(m_runs[kind][solve + 1 - lengths[kind]]);
}

std::optional<Milliseconds> Statistics::latest(std::size_t kind) const
{
    return m_runs[kind].empty() ? std::nullopt : std::optional(m_runs[kind].back());
}

std::optional<Milliseconds> Statistics::best(std::size_t kind) const
{
    return m_runs[kind].empty() ? std::nullopt : std::optional(std::ranges::min(m_runs[kind]));
}

std::optional<std::size_t> Statistics::endOfBest(std::size_t kind) const
{
    return best(kind).transform([&](Milliseconds least) -> std::size_t {
        return std::ranges::find(m_runs[kind], least) - m_runs[kind].begin() + lengths[kind] - 1;
    });
}

Statistics::Histogram Statistics::histogram() const
{
    constexpr int mostSteps = 20;
    constexpr std::size_t mostSampled = 2000;
    const auto finished = std::views::filter(isFinished);
    std::vector<Milliseconds> sample;
    for (std::size_t index = 0; index < m_runs[0].size(); index += count() / mostSampled + 1) {
        if (isFinished(m_runs[0][index]))
            sample.push_back(m_runs[0][index]);
    }
    if (sample.empty())
        return {};
    std::ranges::sort(sample);
    const Milliseconds low = sample[sample.size() / 100];
    const Milliseconds high = sample[sample.size() - 1 - sample.size() / 100];
    Milliseconds step = 100ms;
    // 0.1, 0.2, 0.5, 1, 2, 5 seconds and so on.
    for (int round = 0; (high - low) / step >= mostSteps; ++round)
        step = round % 3 == 1 ? step * 5 / 2 : step * 2;
    Histogram histogram{low / step * step, step, std::vector<int>(high / step - low / step + 1)};
    for (const Milliseconds result : m_runs[0] | finished)
        ++histogram.counts[(std::clamp(result, low, high) - histogram.first) / step];
    return histogram;
}

} // namespace cubewright
