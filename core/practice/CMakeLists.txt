cubewright_library(practice PUBLIC Cubewright::document Cubewright::solve Cubewright::text PRIVATE Cubewright::messages)
