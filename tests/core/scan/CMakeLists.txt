add_library(staged_photos STATIC staging/staged_photos.cpp)
target_link_libraries(staged_photos PUBLIC Cubewright::cube Qt6::Gui)

# The grid finder is looked for in ../lib, as seen from the program.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
cubewright_tests(Cubewright::scan staged_photos)
