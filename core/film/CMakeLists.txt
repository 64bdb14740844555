cubewright_library(film PUBLIC Cubewright::document)
