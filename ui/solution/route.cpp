#include "ui/solution/route.h"

#include "core/puzzle/rewriting.h"

#include <algorithm>

namespace cubewright {

Route::Route(PuzzleState start, Solution solution)
    : m_start(std::move(start)), m_solution(std::move(solution))
{
    for (const Step& step : m_solution.steps)
        m_stepStarts.push_back(m_stepStarts.back() + step.length);
}

PuzzleState Route::stateAt(std::size_t position) const
{
    PuzzleState state = m_start;
    state.apply(moves().first(position));
    return state;
}

bool Route::isAstray() const
{
    return !m_detour.empty() && (m_position == moves().size() || detourAnd(moves()[m_position]).size() > 1);
}

std::optional<Twist> Route::nextMove() const
{
    if (isAstray())
        return m_detour.front();
    if (m_position == moves().size())
        return std::nullopt;
    return m_detour.empty() ? moves()[m_position] : detourAnd(moves()[m_position]).front();
}

void Route::follow(Twist move)
{
    m_detour.insert(m_detour.begin(), move.inverse());
    m_detour = simplified(shape(), m_detour);
    if (m_position < moves().size() && detourAnd(moves()[m_position]).empty())
        setPosition(m_position + 1);
    else if (m_position > 0 && detourAnd(moves()[m_position - 1].inverse()).empty())
        setPosition(m_position - 1);
}

void Route::setPosition(std::size_t position)
{
    m_position = position;
    m_detour.clear();
}

Twists Route::remaining() const
{
    Twists moves = m_detour;
    std::ranges::copy(this->moves().subspan(m_position), std::back_inserter(moves));
    return moves;
}

std::size_t Route::stepAt(std::size_t position) const
{
    return std::ranges::upper_bound(m_stepStarts, position) - m_stepStarts.begin() - 1;
}

Twists Route::detourAnd(Twist move) const
{
    Twists moves = m_detour;
    moves.push_back(move);
    return simplified(shape(), moves);
}

} // namespace cubewright
