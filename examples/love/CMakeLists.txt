# Gathers the folder that LÖVE runs: the Lua files, leash.h and the C library as a shared one.
add_library(love_leash MODULE $<TARGET_OBJECTS:leash_c> $<TARGET_OBJECTS:leash>)
set_target_properties(love_leash PROPERTIES OUTPUT_NAME leash_c SUFFIX ${CMAKE_SHARED_LIBRARY_SUFFIX} LINKER_LANGUAGE CXX
                                            LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/love)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/love)
file(GLOB scripts CONFIGURE_DEPENDS *.lua)
foreach(file ${scripts} ${PROJECT_SOURCE_DIR}/include/leash/leash.h)
  configure_file(${file} ${PROJECT_BINARY_DIR}/love/ COPYONLY)
endforeach()
