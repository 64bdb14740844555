cubewright_library(files PUBLIC Cubewright::progress Qt6::Core)
