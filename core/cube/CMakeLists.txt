cubewright_library(cube PUBLIC tl::expected)
