cubewright_library(files PUBLIC Cubewright::progress Qt6::Core)
target_compile_definitions(cubewright_files PRIVATE PLUGIN_FOLDER="${plugin_folder}")
