add_library(cubewright_scan STATIC)
add_library(Cubewright::scan ALIAS cubewright_scan)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
target_sources(cubewright_scan PRIVATE ${sources})
target_link_libraries(cubewright_scan PUBLIC Cubewright::cube Cubewright::files Qt6::Gui PRIVATE Cubewright::picture Qt6::Concurrent)

add_subdirectory(plugin)
add_dependencies(cubewright_scan grid_finder)
