# Only Linux holds a program to a limit on its address space.
if(LINUX)
    cubewright_tests(Qt6::Gui)
    add_dependencies(short_of_memory_test cubewright-cli)
endif()
