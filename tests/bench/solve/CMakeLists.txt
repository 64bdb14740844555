cubewright_benchmarks(Cubewright::solve)
