find_package(hwy REQUIRED)

cubewright_library(solve
    PUBLIC Cubewright::puzzle hwy::hwy
    PRIVATE Cubewright::messages)

# The kernels keep vectors in arrays, which SVE's cannot be in because they have no fixed size. NEON serves instead.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
    target_compile_definitions(cubewright_solve PUBLIC "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
endif()

set(networks ${PROJECT_SOURCE_DIR}/resources/networks)
qt_add_resources(cubewright_solve networks PREFIX /networks BASE ${networks}
    FILES ${networks}/2x2x2.network ${networks}/3x3x3.network)

qt_add_resources(cubewright_solve cases PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/cases.tsv)

# Its short loops are written for the compiler to vectorise.
set_source_files_properties(optimal/kernels.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
