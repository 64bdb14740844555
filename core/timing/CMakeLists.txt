cubewright_library(timing PUBLIC Cubewright::puzzle)
