cubewright_library(picture PUBLIC Cubewright::puzzle Qt6::Gui PRIVATE Cubewright::messages Qt6::Concurrent)
target_precompile_headers(cubewright_picture PRIVATE <QCoreApplication> <QPainter> <QPainterPath>)

add_subdirectory(plugin)
