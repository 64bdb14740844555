cubewright_library(export
    PUBLIC Cubewright::document
    PRIVATE Cubewright::diagram Cubewright::solve Qt6::Concurrent)
target_precompile_headers(cubewright_export PRIVATE <QCoreApplication> <QPainter> <QPainterPath>)

set(page ${PROJECT_SOURCE_DIR}/resources/page)
set(files page.html page.css geometry.js puzzle.js view.js gestures.js player.js)
list(TRANSFORM files PREPEND ${page}/)
qt_add_resources(cubewright_export page PREFIX /page BASE ${page} FILES ${files})
