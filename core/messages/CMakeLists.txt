cubewright_library(messages PUBLIC Cubewright::cube Qt6::Core)
