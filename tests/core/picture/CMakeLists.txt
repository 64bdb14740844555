cubewright_tests(Cubewright::picture)
