cubewright_library(window_support PUBLIC Cubewright::test_support Cubewright::ui)
target_compile_options(cubewright_window_support PRIVATE ${unoptimised})
