cubewright_tests(Cubewright::window_support)
