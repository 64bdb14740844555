cubewright_benchmarks(Cubewright::scan Cubewright::solve staged_photos)
