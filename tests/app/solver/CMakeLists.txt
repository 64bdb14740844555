cubewright_tests(Cubewright::files)
add_dependencies(solver_commands_test cubewright-cli)
