#include "core/document/cube_model.h"

namespace cubewright {

const PictureMask& CubeModel::pictures() const
{
    if (!m_pictures)
        m_pictures = look().artwork.mask();
    return *m_pictures;
}

void CubeModel::apply(const Record& record)
{
    m_now.apply(record);
    if (const auto* move = std::get_if<Move>(&record)) {
        emit turned(*move);
        return;
    }
    if (changesDesign(record)) {
        m_pictures.reset();
        emit designChanged();
    }
    if (changesState(record))
        emit stateReset();
}

void CubeModel::restore(const CubeState* state, const Design* design)
{
    if (state)
        m_now.state = *state;
    if (design) {
        m_now.design = *design;
        m_pictures.reset();
        emit designChanged();
    }
    if (state)
        emit stateReset();
}

void CubeModel::changeAtOnce(const std::function<void()>& changes)
{
    {
        const QSignalBlocker quiet(this);
        changes();
    }
    emit designChanged();
    emit stateReset();
}

} // namespace cubewright
