cubewright_library(text PUBLIC Cubewright::puzzle Qt6::Core PRIVATE Cubewright::messages)
