file(GLOB sources CONFIGURE_DEPENDS geometry/*.cpp view/*.cpp rig/*.cpp region/*.cpp follow/*.cpp present/*.cpp
     camera/*.cpp scene/*.cpp split/*.cpp save/*.cpp overlay/*.cpp)
add_library(leash ${sources})
add_library(leash::leash ALIAS leash)
leash_target(leash)
# The source is C++23, but the headers ask only C++20 of a game.
target_compile_features(leash INTERFACE cxx_std_20)
target_include_directories(leash PRIVATE .)
leash_public_headers(leash)
if(NOT MSVC)
  target_compile_options(leash PRIVATE -fno-exceptions -fno-rtti -fno-math-errno -fno-trapping-math)
endif()

# In a unity build, each folder is one unit.
set_target_properties(leash PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source ${sources})
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME folder)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
