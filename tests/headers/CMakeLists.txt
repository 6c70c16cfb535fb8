# Each file is a way in which games set up their includes. The test is that it compiles, with no flags but its own.
find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
add_library(headers_tests OBJECT after_windows.cpp after_xlib.cpp vectors.cpp)
leash_target(headers_tests)
set_target_properties(headers_tests PROPERTIES UNITY_BUILD OFF)
target_compile_options(headers_tests PRIVATE -O0)
target_include_directories(headers_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(headers_tests PRIVATE leash::leash PkgConfig::imgui)
