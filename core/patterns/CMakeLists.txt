cubewright_library(patterns PUBLIC Cubewright::picture Cubewright::puzzle PRIVATE Cubewright::diagram Cubewright::text)
qt_add_resources(cubewright_patterns patterns PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/patterns.tsv)
