#pragma once

#include <algorithm>
#include <list>
#include <memory>
#include <mutex>

namespace cubewright {

/// The values that were asked for last. Any thread may ask.
template <typename Name, typename Value, std::size_t capacity>
class Recent {
public:
    template <typename Make>
    std::shared_ptr<const Value> get(const Name& name, const Make& make) const
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto found = std::ranges::find(m_entries, name, &Entry::name); found != m_entries.end()) {
            m_entries.splice(m_entries.begin(), m_entries, found);
        } else {
            if (m_entries.size() == capacity)
                m_entries.pop_back();
            m_entries.push_front({name, make()});
        }
        return m_entries.front().value;
    }

private:
    struct Entry {
        Name name;
        std::shared_ptr<const Value> value;
    };

    mutable std::mutex m_mutex;
    mutable std::list<Entry> m_entries;
};

} // namespace cubewright
