cubewright_tests()
add_dependencies(solver_commands_test cubewright-cli)
