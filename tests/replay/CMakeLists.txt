add_executable(leash-replay replay.cpp)
leash_target(leash-replay)
target_include_directories(leash-replay PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(leash-replay PRIVATE leash::leash)
add_test(NAME replay COMMAND leash-replay replay.txt WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
set_tests_properties(replay PROPERTIES FIXTURES_SETUP replay)

# A change of bits must be deliberate. After one, copy replay.txt from the build folder over pinned.txt.
add_test(NAME replay_pinned COMMAND ${CMAKE_COMMAND} -E compare_files --ignore-eol ${PROJECT_BINARY_DIR}/replay.txt
                                    ${CMAKE_CURRENT_SOURCE_DIR}/pinned.txt)
set_tests_properties(replay_pinned PROPERTIES FIXTURES_REQUIRED replay)
