cubewright_library(slips PUBLIC Cubewright::cube)
