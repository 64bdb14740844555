cubewright_tests(Cubewright::document Qt6::Gui)
add_dependencies(puzzle_commands_test cubewright cubewright-cli)
add_dependencies(other_puzzles_test cubewright-cli)
