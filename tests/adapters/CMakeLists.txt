find_package(SDL2 REQUIRED)
find_package(glm REQUIRED)
find_package(PkgConfig REQUIRED)
# SFML 2 and 3 name their CMake components differently, and their pkg-config module alike.
pkg_check_modules(sfml REQUIRED IMPORTED_TARGET sfml-graphics)
leash_tests(adapters SDL2::SDL2 glm::glm PkgConfig::sfml)

# SDL3 has SDL2's symbols, so it needs a program of its own.
find_package(SDL3 QUIET CONFIG HINTS ${PROJECT_SOURCE_DIR}/build/conda)
find_package(raylib QUIET CONFIG)
foreach(library SDL3 raylib)
  string(TOLOWER ${library} folder)
  if(${library}_FOUND)
    add_subdirectory(${folder})
  else()
    message(STATUS "${library} is not installed, so its adapter's tests are skipped")
  endif()
endforeach()
