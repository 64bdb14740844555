cubewright_tests(Cubewright::timing)
