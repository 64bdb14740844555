cubewright_benchmarks(Cubewright::solve Cubewright::text)
