# Qt Multimedia brings a sound system and codecs with it. As a plug-in, it is loaded only when a camera or a video is
# opened, and the programs run without it.
cubewright_plugin(camera_plugin)
cubewright_folder_sources(camera_plugin)
target_link_libraries(camera_plugin PRIVATE Qt6::Multimedia)
