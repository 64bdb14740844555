#include "core/document/record.h"

namespace cubewright {

void Snapshot::apply(const Record& record)
{
    std::visit(Overloaded{
                   [this](Move move) { state.apply(move); },
                   [this](const Scramble& scramble) {
                       state = CubeState(state.size());
                       state.apply(scramble.moves);
                   },
                   [this](Reset) { state = CubeState(state.size()); },
                   [this](const SetState& change) {
                       if (change.state.size() != state.size())
                           design.look.artwork = Artwork(change.state.size());
                       state = change.state;
                       design.look.palette = change.palette.value_or(design.look.palette);
                   },
                   [this](const Palette& palette) { design.look.palette = palette; },
                   [this](const Placements& placements) {
                       for (const Placement& placement : placements)
                           design.look.artwork.place(placement);
                   },
                   [this](PieceStyle style) { design.style = style; },
                   [this](const OwnerCard& card) { design.card = card; },
               },
               record);
}

void Puzzle::append(Record record)
{
    records.push_back(std::move(record));
    cursor = records.size();
}

Snapshot Puzzle::current() const
{
    Snapshot snapshot(start);
    for (const Record& record : std::span(records).first(cursor))
        snapshot.apply(record);
    return snapshot;
}

Moves Puzzle::latestMoves() const
{
    Moves moves;
    for (const Record& record : std::span(records).first(cursor)) {
        if (replacesState(record))
            moves.clear();
        std::ranges::copy(movesOf(record), std::back_inserter(moves));
    }
    return moves;
}

std::span<const Move> movesOf(const Record& record)
{
    if (const auto* move = std::get_if<Move>(&record))
        return {move, 1};
    const auto* scramble = std::get_if<Scramble>(&record);
    return scramble ? scramble->moves : std::span<const Move>();
}

bool replacesState(const Record& record)
{
    return changesState(record) && !std::holds_alternative<Move>(record);
}

bool changesState(const Record& record)
{
    return std::holds_alternative<SetState>(record) || !changesDesign(record);
}

bool changesDesign(const Record& record)
{
    return !std::holds_alternative<Move>(record) && !std::holds_alternative<Scramble>(record) &&
           !std::holds_alternative<Reset>(record);
}

int sizeAfter(const Record& record, int size)
{
    const auto* change = std::get_if<SetState>(&record);
    return change ? change->state.size() : size;
}

} // namespace cubewright
