cubewright_tests(Cubewright::document)
