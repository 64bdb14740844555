cubewright_tests(Cubewright::text)
