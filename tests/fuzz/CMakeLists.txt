# Every test build compiles the targets. `./dev fuzz` also links them to libFuzzer.
add_library(leash_fuzz_targets OBJECT targets.cpp)
leash_target(leash_fuzz_targets)
target_include_directories(leash_fuzz_targets PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(leash_fuzz_targets PUBLIC leash::playback GTest::gtest)

if(CMAKE_CXX_FLAGS_RELEASE MATCHES "fuzzer-no-link")
  add_executable(leash-fuzz)
  target_link_libraries(leash-fuzz PRIVATE leash_fuzz_targets)
  target_link_options(leash-fuzz PRIVATE -fsanitize=fuzzer)
endif()
