cubewright_tests(Cubewright::core Qt6::Svg)
target_sources(web_page_test PRIVATE browser.cpp)
