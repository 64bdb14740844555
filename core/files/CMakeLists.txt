cubewright_library(files PUBLIC Qt6::Core tl::expected)
