# Image libraries are slow to load. As plug-ins, they are loaded only when an image file is read.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libheif REQUIRED IMPORTED_TARGET libheif)
pkg_check_modules(librsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52)
pkg_check_modules(raster REQUIRED IMPORTED_TARGET lcms2 libexif libjpeg libpng libtiff-4 libwebpdemux)

# The other arguments are its sources.
function(image_plugin name folder libraries)
    add_library(${name} MODULE ${ARGN})
    target_link_libraries(${name} PRIVATE PkgConfig::${libraries} Qt6::Gui)
    set_target_properties(${name} PROPERTIES
        CXX_VISIBILITY_PRESET hidden
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
    install(TARGETS ${name} LIBRARY DESTINATION ${folder})
    add_dependencies(cubewright_picture ${name})
endfunction()

image_plugin(raster_reader lib/cubewright raster
    colour_profiles.cpp jpeg_reader.cpp png_reader.cpp qt_reader.cpp raster.cpp raster_reader.cpp tiff_reader.cpp)
target_precompile_headers(raster_reader PRIVATE <QCoreApplication> <QFile> <QImageReader>)

image_plugin(svg_reader lib/cubewright librsvg svg_reader.cpp)
# GLib's headers use the word "signals".
target_compile_definitions(svg_reader PRIVATE QT_NO_KEYWORDS)

# This one teaches Qt a format.
image_plugin(heif_plugin lib/cubewright/imageformats libheif heif_plugin.cpp)
set_target_properties(heif_plugin PROPERTIES AUTOMOC ON)
