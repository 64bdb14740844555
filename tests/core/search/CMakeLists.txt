cubewright_tests(Cubewright::solve Cubewright::patterns)
