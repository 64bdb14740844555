#include "ui/workspace/activity.h"

#include "ui/workspace/workspace.h"

namespace cubewright {

Activity::Activity(Workspace& workspace) : m_host(workspace)
{
    m_host.m_activities << this;
}

Activity::~Activity()
{
    m_host.m_activities.removeOne(this);
    if (isCurrent())
        m_host.m_activity = nullptr;
}

void Activity::begin()
{
    m_host.setActivity(this);
}

void Activity::end()
{
    if (isCurrent())
        m_host.setActivity(nullptr);
}

bool Activity::isCurrent() const
{
    return m_host.m_activity == this;
}

} // namespace cubewright
