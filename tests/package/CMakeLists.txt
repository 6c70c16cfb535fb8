# A game cannot link sanitized libraries without the same flags, and the routes are the same in every preset.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize" OR NOT LEASH_INSTALL OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()
foreach(route subdirectory fetched installed packed drop_in)
  add_test(NAME package_${route}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/routes.sh ${route} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
endforeach()
# Both write the build's install_manifest.txt.
set_tests_properties(package_installed package_packed PROPERTIES RESOURCE_LOCK install)
