cubewright_tests(Cubewright::slips)
