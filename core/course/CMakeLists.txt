cubewright_library(course PUBLIC Cubewright::diagram Cubewright::export Cubewright::solve)
