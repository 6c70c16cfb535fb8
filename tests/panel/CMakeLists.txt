find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
leash_tests(panel leash::panel PkgConfig::imgui)

add_subdirectory(current)
