cubewright_library(puzzle PUBLIC Cubewright::cube Cubewright::files Qt6::Gui PRIVATE Cubewright::messages)
target_precompile_headers(cubewright_puzzle PRIVATE <QCoreApplication> <QQuaternion> <QTransform> <tl/expected.hpp>)
