cubewright_tests(Qt6::Gui)
add_dependencies(puzzle_commands_test cubewright cubewright-cli)
