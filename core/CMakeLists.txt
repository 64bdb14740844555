# Each folder is a library of its own; Cubewright::core is all of them, for the programs.
add_library(cubewright_core INTERFACE)
add_library(Cubewright::core ALIAS cubewright_core)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
    target_link_libraries(cubewright_core INTERFACE Cubewright::${folder})
endforeach()
