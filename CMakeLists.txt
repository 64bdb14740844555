cmake_minimum_required(VERSION 3.25)
project(Cubewright VERSION 0.1.0 DESCRIPTION "A studio for Rubik's-style cubes" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initializers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories(${PROJECT_SOURCE_DIR})

include(GNUInstallDirs)
option(BUILD_TESTING "Build the tests" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui OpenGLWidgets PrintSupport Svg Widgets)
find_package(tl-expected REQUIRED)

# The sources of a target are the files of its folder.
function(cubewright_folder_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
endfunction()

# Makes the current folder the static library Cubewright::<name>; other arguments say what it links.
function(cubewright_library name)
    add_library(cubewright_${name} STATIC)
    add_library(Cubewright::${name} ALIAS cubewright_${name})
    cubewright_folder_sources(cubewright_${name})
    target_link_libraries(cubewright_${name} ${ARGN})
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app/cli)
add_subdirectory(app/gui)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
