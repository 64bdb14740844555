cubewright_tests(Cubewright::messages)
