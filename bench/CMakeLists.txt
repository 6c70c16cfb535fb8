find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(leash-bench ${sources})
leash_target(leash-bench)
set_target_properties(leash-bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(leash-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(leash-bench PRIVATE leash::playback leash::c benchmark::benchmark_main)
target_compile_definitions(leash-bench PRIVATE LEASH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Google Benchmark's macros use __COUNTER__, which clang counts as an extension.
target_compile_options(leash-bench PRIVATE -Wno-pedantic)

if(UNIX)
  add_subdirectory(compare)
endif()
