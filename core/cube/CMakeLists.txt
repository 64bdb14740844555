cubewright_library(cube)
