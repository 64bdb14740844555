cubewright_library(puzzle PUBLIC Cubewright::cube Cubewright::files Qt6::Gui PRIVATE Cubewright::messages)
target_precompile_headers(cubewright_puzzle PRIVATE <QCoreApplication> <QQuaternion> <QTransform> <expected>)
qt_add_resources(cubewright_puzzle puzzles PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/puzzles.tsv)
