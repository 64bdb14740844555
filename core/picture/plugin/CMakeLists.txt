# An image format plug-in for Qt, so that libheif and its codecs are loaded only when images are.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libheif REQUIRED IMPORTED_TARGET libheif)

add_library(heif_plugin MODULE heif_plugin.cpp)
target_link_libraries(heif_plugin PRIVATE PkgConfig::libheif Qt6::Gui)
set_target_properties(heif_plugin PROPERTIES
    AUTOMOC ON
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/cubewright/imageformats)
install(TARGETS heif_plugin LIBRARY DESTINATION lib/cubewright/imageformats)
