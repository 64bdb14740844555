find_package(ZLIB REQUIRED)

cubewright_library(solve PUBLIC Cubewright::cube Cubewright::files PRIVATE Cubewright::messages Qt6::Concurrent ZLIB::ZLIB)
