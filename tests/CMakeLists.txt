find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
set(CUBEWRIGHT_PUBLIC_DATA "" CACHE PATH "Other people's test images, photos and positions (optional)")

# Test code itself gains nothing from being optimised, and compiles twice as fast without.
if(NOT MSVC)
    set(unoptimised -O0)
endif()

# Tests find the plug-ins where the programs do: on Windows beside them, and elsewhere in ../lib.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/$<IF:$<BOOL:${WIN32}>,bin,tests>)

# Windows on one display take the focus from each other, so tests can run side by side only with a display each.
find_program(XVFB Xvfb NO_CACHE)
if(XVFB AND NOT CMAKE_CROSSCOMPILING)
    set(CMAKE_TEST_LAUNCHER ${PROJECT_SOURCE_DIR}/.dev/on-own-display)
endif()

add_subdirectory(support)

# Makes each *_test.cpp of the current folder a test; the arguments are the libraries under test.
function(cubewright_tests)
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE Cubewright::test_support ${ARGN})
        target_compile_options(${name} PRIVATE ${unoptimised})
        # Tests of one folder share their flags, and so one precompiled header.
        if(first AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
            target_precompile_headers(${name} REUSE_FROM ${first})
        else()
            target_precompile_headers(${name} PRIVATE <QTest>)
            set(first ${name})
        endif()
        add_test(NAME ${name} COMMAND ${name})
        # Qt Test's status is 0 after a skip. A failure must still show as one.
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "passed, 0 failed, [1-9][0-9]* skipped")
        if(NOT CMAKE_TEST_LAUNCHER AND Cubewright::window_support IN_LIST ARGN)
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
        endif()
        # Settings, autosaves and tables stay out of the user's own folders.
        set(home ${PROJECT_BINARY_DIR}/test-home)
        set_tests_properties(${name} PROPERTIES ENVIRONMENT
            "XDG_CACHE_HOME=${home}/cache;XDG_CONFIG_HOME=${home}/${name}/config;XDG_DATA_HOME=${home}/${name}/data;LC_ALL=C.UTF-8")
    endforeach()
endfunction()

add_custom_target(benchmarks)

# Makes each *_bench.cpp of the current folder a program in bench/; the arguments are the libraries it times.
function(cubewright_benchmarks)
    file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} EXCLUDE_FROM_ALL ${source})
        target_link_libraries(${name} PRIVATE Cubewright::test_support ${ARGN})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
        add_dependencies(benchmarks ${name})
    endforeach()
endfunction()

file(GLOB_RECURSE folders CONFIGURE_DEPENDS app/CMakeLists.txt bench/CMakeLists.txt core/CMakeLists.txt fuzz/CMakeLists.txt
    ui/CMakeLists.txt)
foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
