# The grid finder is looked for in ../lib, as seen from the program.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
cubewright_tests(Cubewright::window_support staged_photos)
