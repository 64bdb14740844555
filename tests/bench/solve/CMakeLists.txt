cubewright_benchmarks(Cubewright::solve Qt6::Gui)
