cubewright_library(text PUBLIC Cubewright::cube Qt6::Core PRIVATE Cubewright::messages)
