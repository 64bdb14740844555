cubewright_library(scan PUBLIC Cubewright::cube Cubewright::files Qt6::Gui PRIVATE Cubewright::messages Cubewright::picture Qt6::Concurrent)

add_subdirectory(plugin)
add_dependencies(cubewright_scan grid_finder)
