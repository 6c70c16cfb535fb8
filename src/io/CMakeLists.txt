find_package(tomlplusplus 3 REQUIRED)
find_package(pugixml REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(leash_io ${sources})
add_library(leash::io ALIAS leash_io)
leash_target(leash_io)
target_include_directories(leash_io PRIVATE ..)
target_link_libraries(leash_io PUBLIC leash::leash
                      PRIVATE tomlplusplus::tomlplusplus pugixml::pugixml nlohmann_json::nlohmann_json ZLIB::ZLIB
                              $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
# <filesystem> and toml++ cost more to compile than most of these files do.
set_target_properties(leash_io PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
