#include "core/solve/beginner/lesson.h"

#include "core/cube/notation.h"
#include "core/messages/state_messages.h"

#include <QStringList>
#include <algorithm>

namespace cubewright::beginner {
namespace {

void addStickers(std::vector<int>& identities, const Piece& piece)
{
    identities.insert(identities.end(), piece.identities.begin(), piece.identities.begin() + piece.stickers);
}

} // namespace

Algorithm::Algorithm(QString name, std::u16string_view notation, QString explanation)
    : name(std::move(name)), moves(parseMoves(notation, 3).value()), explanation(std::move(explanation))
{
}

Selection only(const Piece& piece)
{
    return [identity = piece.identities[0]](const Piece& other) { return other.identities[0] == identity; };
}

Lesson::Lesson(int size, std::vector<Piece> pieces, const Orientation& hold)
    : m_size(size), m_pieces(std::move(pieces)), m_matters(m_pieces.size())
{
    for (Piece& piece : m_pieces)
        piece.goal = carried(hold, piece.home);
}

std::vector<Piece> Lesson::pieces(const Selection& selection) const
{
    std::vector<Piece> result;
    std::ranges::copy_if(m_pieces, std::back_inserter(result), std::cref(selection));
    return result;
}

void Lesson::beginStage(Stage stage, const Selection& matter)
{
    m_stage = stage;
    for (std::size_t index = 0; index < m_pieces.size(); ++index)
        m_matters[index] = m_matters[index] || matter(m_pieces[index]);
}

void Lesson::play(const Moves& moves, const Selection& about, const QString& explanation,
                  const QString& algorithmName)
{
    if (moves.empty())
        return;
    Step step{m_stage, moves.size(), explanation, algorithmName};
    for (const Piece& piece : pieces(about)) {
        addStickers(step.piece, piece);
        for (const Piece& other : m_pieces) {
            if (other.stickers == piece.stickers && piece.sharesSlot(other.now, piece.goal))
                addStickers(step.destination, other);
        }
    }
    for (std::size_t index = 0; index < m_pieces.size(); ++index) {
        Piece& piece = m_pieces[index];
        piece.apply(m_size, moves);
        if (piece.stickers == 1 || (m_matters[index] && piece.isSeated()))
            addStickers(step.settled, piece);
    }
    m_solution.moves.insert(m_solution.moves.end(), moves.begin(), moves.end());
    m_solution.steps.push_back(std::move(step));
}

void Lesson::play(const Algorithm& algorithm, const Selection& about)
{
    play(algorithm.moves, about, algorithm.explanation, algorithm.name);
}

Moves Lesson::setUp(int cubeTurns, int topTurns) const
{
    Moves moves;
    if (cubeTurns % 4 != 0)
        moves.push_back(Move::rotation(m_size, Face::U, cubeTurns));
    if (topTurns % 4 != 0)
        moves.push_back(Move::outer(Face::U, topTurns));
    return moves;
}

QString whereIs(const Piece& piece)
{
    QStringList words;
    for (const Face face : {Face::U, Face::D, Face::F, Face::B, Face::L, Face::R}) {
        if (piece.isOn(face))
            words << faceName(face);
    }
    return words.join(u' ');
}

} // namespace cubewright::beginner
