cubewright_tests(Qt6::Gui)
add_dependencies(share_commands_test cubewright cubewright-cli)
