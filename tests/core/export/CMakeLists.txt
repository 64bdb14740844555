find_package(assimp REQUIRED)
cubewright_tests(Cubewright::export Qt6::Svg assimp::assimp)
