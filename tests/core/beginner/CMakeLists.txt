cubewright_tests(Cubewright::solve)
