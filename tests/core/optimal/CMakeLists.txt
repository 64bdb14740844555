find_package(hwy REQUIRED)

cubewright_tests(Cubewright::solve hwy::hwy)
