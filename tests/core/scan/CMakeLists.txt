add_library(staged_photos STATIC staging/staged_photos.cpp)
target_link_libraries(staged_photos PUBLIC Cubewright::cube Qt6::Gui)

cubewright_tests(Cubewright::scan staged_photos)
