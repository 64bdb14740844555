# Qt Multimedia brings a sound system and codecs with it. As a plug-in, it is loaded only when a camera or a video is
# opened, and the programs run without it.
add_library(camera_plugin MODULE)
cubewright_folder_sources(camera_plugin)
target_link_libraries(camera_plugin PRIVATE Qt6::Multimedia)
set_target_properties(camera_plugin PROPERTIES
    CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/cubewright)
install(TARGETS camera_plugin LIBRARY DESTINATION lib/cubewright)
