#pragma once

#include <cstdint>

namespace cubewright {

/// The bytes of memory that the computer has.
std::int64_t physicalMemory();

} // namespace cubewright
