find_package(assimp REQUIRED)
cubewright_library(mesh PUBLIC Cubewright::picture PRIVATE assimp::assimp Qt6::Concurrent)

file(GLOB models CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/models/*)
qt_add_resources(cubewright_mesh models PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${models})
