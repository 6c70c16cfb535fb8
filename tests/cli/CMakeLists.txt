# These run the program through a POSIX shell.
if(UNIX)
  find_package(pugixml REQUIRED)
  find_package(nlohmann_json REQUIRED)
  leash_tests(cli pugixml::pugixml nlohmann_json::nlohmann_json)
  add_dependencies(cli_tests leash_cli)
  target_compile_definitions(cli_tests PRIVATE LEASH_PROGRAM="$<TARGET_FILE:leash_cli>"
                                               LEASH_VERSION="${PROJECT_VERSION}")
endif()
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_compile_definitions(cli_tests PRIVATE LEASH_SANITIZED)
endif()
