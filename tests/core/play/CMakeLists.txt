cubewright_tests(Cubewright::patterns Cubewright::timing)
