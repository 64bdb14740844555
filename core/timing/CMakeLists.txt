cubewright_library(timing PUBLIC Cubewright::cube Cubewright::files PRIVATE Cubewright::text)
