cubewright_library(timing PUBLIC Cubewright::puzzle PRIVATE Qt6::Concurrent)
