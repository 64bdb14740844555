cubewright_tests(Cubewright::document Cubewright::patterns Cubewright::solve Cubewright::text Cubewright::timing)
