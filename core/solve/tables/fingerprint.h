#pragma once

#include <cstdint>
#include <ranges>
#include <span>
#include <tuple>

namespace cubewright {

/// A hash of some values, in their order. It tells accidents apart, and is no defence against forgery.
class Fingerprint {
public:
    Fingerprint() = default;

    template <typename... Parts>
    static Fingerprint of(const Parts&... parts)
    {
        return Fingerprint().add(parts...);
    }

    /// Takes integers, enumerations, structs of those without padding, and ranges and tuples of any of these.
    /// What a pointer points to is not seen: add what a function makes of some examples instead.
    template <typename... Parts>
    Fingerprint& add(const Parts&... parts)
    {
        (addOne(parts), ...);
        return *this;
    }

    std::uint64_t value() const { return m_value; }
    bool operator==(const Fingerprint&) const = default;

private:
    template <typename Part>
    static constexpr bool isPlain = std::has_unique_object_representations_v<Part> &&
                                    !std::is_pointer_v<Part> && !std::ranges::range<Part>;

    template <typename Part>
    void addOne(const Part& part)
    {
        if constexpr (isPlain<Part>) {
            addBytes(std::as_bytes(std::span(&part, 1)));
        } else if constexpr (!std::ranges::range<Part>) {
            std::apply([this](const auto&... members) { this->add(members...); }, part);
        } else if constexpr (std::ranges::contiguous_range<Part> &&
                             isPlain<std::ranges::range_value_t<Part>>) {
            addBytes(std::as_bytes(std::span(part)));
        } else {
            addOne(std::ranges::distance(part));
            for (const auto& element : part)
                addOne(element);
        }
    }

    /// Runs at the speed of memory, so that it can check whole tables too.
    void addBytes(std::span<const std::byte> bytes);

    std::uint64_t m_value = 0;
};

} // namespace cubewright
