# Image libraries are slow to load. As plug-ins, they are loaded only when an image file is read.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libheif REQUIRED IMPORTED_TARGET libheif)
pkg_check_modules(librsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52)
pkg_check_modules(raster REQUIRED IMPORTED_TARGET lcms2 libexif libjpeg libpng libtiff-4 libwebpdemux)

cubewright_plugin(raster_reader
    colour_profiles.cpp jpeg_reader.cpp png_reader.cpp qt_reader.cpp raster.cpp raster_reader.cpp tiff_reader.cpp)
target_link_libraries(raster_reader PRIVATE PkgConfig::raster Qt6::Gui)
target_precompile_headers(raster_reader PRIVATE <QCoreApplication> <QFile> <QImageReader>)

cubewright_plugin(svg_reader svg_reader.cpp)
target_link_libraries(svg_reader PRIVATE PkgConfig::librsvg Qt6::Gui)
# GLib's headers use the word "signals".
target_compile_definitions(svg_reader PRIVATE QT_NO_KEYWORDS)

# This one teaches Qt a format.
cubewright_plugin(heif_plugin FOLDER imageformats heif_plugin.cpp)
target_link_libraries(heif_plugin PRIVATE PkgConfig::libheif Qt6::Gui)
set_target_properties(heif_plugin PROPERTIES AUTOMOC ON)

add_dependencies(cubewright_picture raster_reader svg_reader heif_plugin)
