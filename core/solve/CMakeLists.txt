find_package(hwy REQUIRED)

cubewright_library(solve
    PUBLIC Cubewright::puzzle hwy::hwy
    PRIVATE Cubewright::messages)

set(networks ${PROJECT_SOURCE_DIR}/resources/networks)
qt_add_resources(cubewright_solve networks PREFIX /networks BASE ${networks}
    FILES ${networks}/2x2x2.network ${networks}/3x3x3.network)

qt_add_resources(cubewright_solve cases PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/cases.tsv)

# Its short loops are written for the compiler to vectorise.
set_source_files_properties(optimal/kernels.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
