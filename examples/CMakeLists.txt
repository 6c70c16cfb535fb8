find_package(SDL2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

add_library(example_kit STATIC kit/app.cpp kit/canvas.cpp kit/tiles.cpp)
leash_target(example_kit)
target_include_directories(example_kit PUBLIC .)
target_link_libraries(example_kit PUBLIC leash::leash SDL2::SDL2 PRIVATE PkgConfig::STB)
target_compile_definitions(example_kit PRIVATE PICTURES_FOLDER="${PROJECT_BINARY_DIR}/pictures")

function(leash_example name)
  add_executable(${name} ${name}/main.cpp)
  leash_target(${name})
  target_link_libraries(${name} PRIVATE example_kit $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> ${ARGN})
  target_compile_definitions(${name} PRIVATE EXAMPLE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/${name}")
endfunction()

leash_example(squirrel)
leash_example(tween)
leash_example(pixel)
leash_example(coop)

leash_folders(c)
