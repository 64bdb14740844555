add_executable(cubewright WIN32 MACOSX_BUNDLE main.cpp render.cpp)
target_link_libraries(cubewright PRIVATE Cubewright::ui)
target_compile_definitions(cubewright PRIVATE CUBEWRIGHT_VERSION="${PROJECT_VERSION}")
set_target_properties(cubewright PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Help finds the manual in the same place in the build folder as when it is installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/doc/cubewright)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/doc/cubewright/docs SYMBOLIC COPY_ON_ERROR)
install(TARGETS cubewright BUNDLE DESTINATION .)
