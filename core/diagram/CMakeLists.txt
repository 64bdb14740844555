cubewright_library(diagram PUBLIC Cubewright::picture PRIVATE Cubewright::text Qt6::Svg)
target_precompile_headers(cubewright_diagram PRIVATE <QCoreApplication> <QPainter> <QPainterPath>)
