cubewright_library(miner)
