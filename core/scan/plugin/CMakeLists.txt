# OpenCV brings LAPACK and TBB with it. As a plug-in, it is loaded only when the first photo is looked at.
# Debian ships OpenCV's CMake package only with all of its modules, so the two that are needed are found here.
find_path(OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)

cubewright_plugin(grid_finder)
cubewright_folder_sources(grid_finder)
target_include_directories(grid_finder SYSTEM PRIVATE ${OPENCV_HEADERS})
target_link_libraries(grid_finder PRIVATE ${OPENCV_IMGPROC} ${OPENCV_CORE} Qt6::Core)
# OpenCV's small vectors are loops that only this unrolls.
target_compile_options(grid_finder PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)
