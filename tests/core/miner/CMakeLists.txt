cubewright_tests(Cubewright::miner)
