cubewright_library(camera PUBLIC Cubewright::files Qt6::Gui)

find_package(Qt6 QUIET COMPONENTS Multimedia)
if(TARGET Qt6::Multimedia)
    add_subdirectory(plugin)
    add_dependencies(cubewright_camera camera_plugin)
else()
    message(WARNING "Qt Multimedia was not found, so there will be no camera and no scanning of videos")
endif()
