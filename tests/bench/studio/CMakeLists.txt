# These read other processes' figures from /proc.
if(LINUX)
    cubewright_benchmarks(Cubewright::window_support)
endif()
