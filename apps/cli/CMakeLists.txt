find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(leash_cli ${sources})
leash_target(leash_cli)
set_target_properties(leash_cli PROPERTIES OUTPUT_NAME leash)
target_compile_definitions(leash_cli PRIVATE LEASH_VERSION="${PROJECT_VERSION}")
target_link_libraries(leash_cli PRIVATE leash::playback CLI11::CLI11 nlohmann_json::nlohmann_json)
