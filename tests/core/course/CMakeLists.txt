cubewright_tests(Cubewright::course)
