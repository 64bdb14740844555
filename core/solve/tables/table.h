#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace cubewright {

struct TableMemoryDeleter {
    void operator()(void* memory) const;
};

/// Uninitialised memory, in huge pages where the system has them: random reads then miss the TLB far less.
void* allocateTableMemory(std::size_t bytes);

/// A large array of plain values, which start uninitialised.
template <typename Value>
class Table {
public:
    explicit Table(std::size_t size)
        : m_size(size), m_values(static_cast<Value*>(allocateTableMemory(size * sizeof(Value))))
    {
    }

    std::size_t size() const { return m_size; }
    const Value* data() const { return m_values.get(); }
    Value& operator[](std::size_t index) { return m_values[index]; }
    const Value& operator[](std::size_t index) const { return m_values[index]; }
    std::span<Value> values() { return {m_values.get(), m_size}; }
    std::span<std::byte> bytes() { return std::as_writable_bytes(values()); }

private:
    std::size_t m_size;
    std::unique_ptr<Value[], TableMemoryDeleter> m_values;
};

} // namespace cubewright
