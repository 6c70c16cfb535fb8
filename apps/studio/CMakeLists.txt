find_package(CLI11 REQUIRED)
find_package(SDL2 2.0.20 REQUIRED)
find_package(tomlplusplus 3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui stb)

# Without them, the studio uses Dear ImGui's own font.
set(font_folders /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/dejavu)
find_file(LEASH_FONT NAMES Inter-Regular.otf DejaVuSans.ttf PATHS ${font_folders})
find_file(LEASH_STRONG_FONT NAMES Inter-SemiBold.otf DejaVuSans-Bold.ttf PATHS ${font_folders})

# embed(OUTPUT PATTERN): lists the files' names and texts for C++ to include, so the program can be moved.
function(embed output pattern)
  file(GLOB files CONFIGURE_DEPENDS ${pattern})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(path ${files})
    get_filename_component(name ${path} NAME_WE)
    file(READ ${path} text)
    # A scene with no rig of its own shows the ready rig of its name.
    if(text MATCHES "^\\[scene\\]")
      string(REGEX REPLACE "^[0-9]+-(.*)" "${PROJECT_SOURCE_DIR}/rigs/\\1.toml" ready ${name})
      file(READ ${ready} rig)
      set(text "${rig}\n${text}")
    endif()
    string(APPEND entries "{\"${name}\", R\"toml(${text})toml\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} CONTENT "@entries@" @ONLY)
endfunction()
embed(gallery_files.inc gallery/*.toml)
embed(ready_rigs.inc ${PROJECT_SOURCE_DIR}/rigs/*.toml)

# The model draws nothing, and the interface holds no state worth keeping. Each is compiled as one file.
file(GLOB model CONFIGURE_DEPENDS model/*.cpp)
file(GLOB ui CONFIGURE_DEPENDS ui/*.cpp)
list(FILTER model EXCLUDE REGEX "/(gallery|shapes)\\.cpp$")
set_source_files_properties(model/gallery.cpp model/shapes.cpp PROPERTIES UNITY_GROUP toml)
set_source_files_properties(${model} PROPERTIES UNITY_GROUP model)
set_source_files_properties(${ui} PROPERTIES UNITY_GROUP ui)
add_library(studio_parts STATIC ${model} model/gallery.cpp model/shapes.cpp ${ui})
leash_target(studio_parts)
set_target_properties(studio_parts PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_include_directories(studio_parts PUBLIC . PRIVATE ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/examples)
target_compile_definitions(studio_parts PRIVATE STUDIO_FONT="${LEASH_FONT}" STUDIO_STRONG_FONT="${LEASH_STRONG_FONT}")
target_link_libraries(studio_parts PUBLIC leash::playback PkgConfig::imgui SDL2::SDL2
                      PRIVATE leash::panel tomlplusplus::tomlplusplus)

# Without GTK, paths are typed or files dropped.
pkg_check_modules(gtk IMPORTED_TARGET gtk+-3.0)
if(gtk_FOUND)
  target_link_libraries(studio_parts PRIVATE PkgConfig::gtk)
  set_source_files_properties(ui/browser.cpp PROPERTIES COMPILE_DEFINITIONS STUDIO_GTK)
endif()

add_executable(leash_studio main.cpp)
leash_target(leash_studio)
set_target_properties(leash_studio PROPERTIES OUTPUT_NAME leash-studio)
target_link_libraries(leash_studio PRIVATE studio_parts CLI11::CLI11 $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)

add_executable(studio_film EXCLUDE_FROM_ALL film.cpp)
leash_target(studio_film)
target_link_libraries(studio_film PRIVATE studio_parts)
