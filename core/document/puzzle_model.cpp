#include "core/document/puzzle_model.h"

namespace cubewright {

const PictureMask& PuzzleModel::pictures() const
{
    if (!m_pictures)
        m_pictures = m_look.artwork.mask();
    return *m_pictures;
}

void PuzzleModel::follow(const Change& change)
{
    Q_ASSERT(!change.jumped || change.turns.empty());
    if (change.jumped)
        m_state = m_puzzle.state();
    m_state.apply(change.turns);
    if (change.design || m_look.artwork.shape() != shape()) {
        m_look = m_puzzle.look();
        m_pictures.reset();
    }
}

} // namespace cubewright
