leash_tests(studio studio_parts)
add_dependencies(studio_tests leash_studio)
target_compile_definitions(studio_tests PRIVATE STUDIO_PROGRAM="$<TARGET_FILE:leash_studio>"
                                                BUILD_DIR="${PROJECT_BINARY_DIR}")

# One program, run as two tests: with no display, and under Xvfb.
set_tests_properties(studio PROPERTIES ENVIRONMENT "GTEST_FILTER=-StudioWindow.*")
add_test(NAME studio_window COMMAND studio_tests --gtest_filter=StudioWindow.*)
