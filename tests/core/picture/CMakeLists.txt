find_package(ZLIB REQUIRED)
cubewright_tests(Cubewright::picture ZLIB::ZLIB)
