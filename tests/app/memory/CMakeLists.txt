cubewright_tests(Qt6::Gui)
add_dependencies(short_of_memory_test cubewright-cli)
