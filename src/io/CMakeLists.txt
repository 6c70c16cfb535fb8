find_package(tomlplusplus 3 REQUIRED)
find_package(pugixml REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)
set(libraries tomlplusplus::tomlplusplus pugixml::pugixml ZLIB::ZLIB
              $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(leash_io ${sources})
add_library(leash::io ALIAS leash_io)
leash_target(leash_io)
target_include_directories(leash_io PRIVATE ..)
# These two are only headers, so a game that links an installed leash needs neither.
target_link_libraries(leash_io PUBLIC leash::leash PRIVATE ${libraries}
                      $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:FastFloat::fast_float>)
# <filesystem> and toml++ cost more to compile than most of these files do.
set_target_properties(leash_io PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_subdirectory(../c_io c_io)
