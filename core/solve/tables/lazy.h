#pragma once

#include "core/progress/progress.h"

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>

namespace cubewright {

/// A value that the first thread to need it makes, while the others wait.
template <typename Value>
class Lazy {
public:
    /// Null if stopped while waiting, or if `make` gave null; a later call then tries again.
    template <typename Make>
    const Value* get(const Progress& progress, const Make& make) const
    {
        if (const Value* value = m_ready)
            return value;
        std::unique_lock lock(m_mutex, std::defer_lock);
        while (!lock.try_lock_for(std::chrono::milliseconds(20))) {
            if (progress.isStopped())
                return nullptr;
        }
        if (!m_value)
            m_value = make();
        return m_ready = m_value.get();
    }

    /// For values that are made too quickly to be worth stopping.
    const Value& get() const
    {
        return *get({}, [] { return std::make_unique<Value>(); });
    }

    bool isReady() const { return m_ready != nullptr; }

private:
    mutable std::timed_mutex m_mutex;
    mutable std::unique_ptr<Value> m_value;
    mutable std::atomic<const Value*> m_ready = nullptr;
};

} // namespace cubewright
