cubewright_library(export PUBLIC Cubewright::mesh PRIVATE Qt6::Concurrent Qt6::Svg)
target_precompile_headers(cubewright_export PRIVATE <QCoreApplication> <QPainter> <QPainterPath>)
