find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

cubewright_library(document
    PUBLIC Cubewright::mesh Cubewright::picture
    PRIVATE  PkgConfig::libzip Qt6::Concurrent)
set_target_properties(cubewright_document PROPERTIES AUTOMOC ON)
target_precompile_headers(cubewright_document PRIVATE <QCoreApplication> <QDir> <QImage> <QJsonObject> <QUndoStack>)
