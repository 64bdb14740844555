cmake_minimum_required(VERSION 4.4)
project(Cubewright VERSION 0.2.0 DESCRIPTION "A studio for Rubik's-style cubes" LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Cubewright needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj /wd4068) # the last is about "#pragma GCC unroll"
else()
    # Designated initializers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories(${PROJECT_SOURCE_DIR})

# Plug-ins and the manual are in the same place, as seen from the programs, in the build folder and when installed.
if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
    set(CMAKE_SHARED_MODULE_PREFIX "")
    set(plugin_folder plugins)
    set(manual_folder docs)
    add_compile_definitions(NOMINMAX)
    # Searches go as deep as on other systems, whose stacks are this large.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
else()
    set(plugin_folder ../lib/cubewright)
    set(manual_folder ../share/doc/cubewright/docs)
endif()
set(program_folder ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
option(BUILD_TESTING "Build the tests" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui OpenGLWidgets PrintSupport Svg Widgets)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    # What later releases deprecate has no replacement in 6.4.
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()

# The sources of a target are the files of its folder, but for those of a plug-in that it loads.
function(cubewright_folder_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    file(GLOB plugin CONFIGURE_DEPENDS plugin/*)
    list(REMOVE_ITEM sources ${plugin})
    target_sources(${target} PRIVATE ${sources})
endfunction()

# Makes the current folder the static library Cubewright::<name>; other arguments say what it links.
function(cubewright_library name)
    add_library(cubewright_${name} STATIC)
    add_library(Cubewright::${name} ALIAS cubewright_${name})
    cubewright_folder_sources(cubewright_${name})
    target_link_libraries(cubewright_${name} ${ARGN})
endfunction()

# cubewright_plugin(NAME [FOLDER SUBFOLDER] [SOURCES...]) makes a library that the programs load when they need it.
function(cubewright_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 plugin "" FOLDER "")
    add_library(${name} MODULE ${plugin_UNPARSED_ARGUMENTS})
    cmake_path(SET built NORMALIZE ${program_folder}/${plugin_folder}/${plugin_FOLDER})
    cmake_path(SET installed NORMALIZE ${CMAKE_INSTALL_BINDIR}/${plugin_folder}/${plugin_FOLDER})
    set_target_properties(${name} PROPERTIES CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${built})
    install(TARGETS ${name} LIBRARY DESTINATION ${installed})
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app/cli)
add_subdirectory(app/gui)
if(LINUX)
    add_subdirectory(resources/linux)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
