# The same tests against conda-forge's Dear ImGui, which is the current one.
set(prefix ${PROJECT_SOURCE_DIR}/build/conda)
find_library(CURRENT_IMGUI imgui PATHS ${prefix}/lib NO_DEFAULT_PATH)
if(CURRENT_IMGUI)
  leash_tests(panel_current leash::panel ${CURRENT_IMGUI})
  target_sources(panel_current_tests PRIVATE ../panel_test.cpp)
  target_include_directories(panel_current_tests SYSTEM PRIVATE ${prefix}/include)
  # CMake's own search path draws a warning, since that folder has a zlib too. Either one will do.
  set_target_properties(panel_current_tests PROPERTIES SKIP_BUILD_RPATH ON)
  target_link_options(panel_current_tests PRIVATE LINKER:-rpath,${prefix}/lib)
else()
  add_test(NAME panel_current COMMAND ${CMAKE_COMMAND} -E echo "skipped: build/conda has no Dear ImGui")
  set_tests_properties(panel_current PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
endif()
