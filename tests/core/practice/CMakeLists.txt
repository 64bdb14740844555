cubewright_tests(Cubewright::practice Cubewright::patterns)
