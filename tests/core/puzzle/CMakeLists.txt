cubewright_tests(Cubewright::puzzle)
