#include "ui/viewport/overlay.h"

#include "ui/viewport/viewport.h"

namespace cubewright {

Overlay::Overlay(Viewport& viewport) : m_viewport(viewport)
{
    m_viewport.m_overlays << this;
}

Overlay::~Overlay()
{
    m_viewport.m_overlays.removeOne(this);
    m_viewport.composeOverlays();
}

void Overlay::show(Contents contents)
{
    const bool isSame = !contents.preview && !m_contents.preview && contents.banner == m_contents.banner &&
                        contents.arrow == m_contents.arrow && contents.marks == m_contents.marks &&
                        contents.isPicking == m_contents.isPicking;
    m_contents = std::move(contents);
    if (!isSame)
        m_viewport.composeOverlays();
}

} // namespace cubewright
