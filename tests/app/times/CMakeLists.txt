cubewright_tests()
add_dependencies(times_command_test cubewright-cli)
