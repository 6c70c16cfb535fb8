find_package(nlohmann_json 3 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(leash-compare ${sources} ${PROJECT_SOURCE_DIR}/apps/cli/chart.cpp)
leash_target(leash-compare)
set_target_properties(leash-compare PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(leash-compare PRIVATE .. ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(leash-compare PRIVATE LEASH_VERSION="${PROJECT_VERSION}"
                                                 LEASH_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
target_link_libraries(leash-compare PRIVATE leash::playback nlohmann_json::nlohmann_json)
