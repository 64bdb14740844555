cubewright_library(test_support PUBLIC Cubewright::puzzle Qt6::Test)
target_compile_definitions(cubewright_test_support PRIVATE
    DATA_FOLDER="${PROJECT_SOURCE_DIR}/tests/data"
    PUBLIC_DATA_FOLDER="${CUBEWRIGHT_PUBLIC_DATA}"
    PROGRAM_FOLDER="${program_folder}")
