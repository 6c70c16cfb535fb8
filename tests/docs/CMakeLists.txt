# Compiles every C++ and C block of the README and the docs, but for one that follows a "not compiled" comment. A page
# is one function, and each block is in the scope of those before it.

find_package(PkgConfig REQUIRED)
pkg_check_modules(DOCS_LIBRARIES REQUIRED IMPORTED_TARGET sdl2 sfml-graphics imgui)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
list(FILTER pages EXCLUDE REGEX "/tutorial\\.md$") # Its whole programs have tests of their own.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})

function(write_samples language prelude)
  set(source "#include \"${prelude}\"\n")
  foreach(page ${pages})
    file(READ ${page} text)
    string(ASCII 1 fence)
    string(REPLACE "```" ${fence} text "${text}")
    set(body "")
    set(closers "")
    while(text MATCHES "([^\n]*)\n${fence}${language}\n([^${fence}]*)${fence}(.*)")
      set(block "${CMAKE_MATCH_2}")
      set(text "${CMAKE_MATCH_3}")
      if(NOT CMAKE_MATCH_1 MATCHES "not compiled")
        string(REGEX MATCHALL "#include [^\n]*" includes "${block}")
        list(JOIN includes "\n" includes)
        string(REGEX REPLACE "#include [^\n]*" "" block "${block}")
        string(APPEND source "${includes}\n")
        string(APPEND body "{\n${block}")
        string(APPEND closers "}")
      endif()
    endwhile()
    cmake_path(GET page STEM name)
    string(MAKE_C_IDENTIFIER "page_${name}" name)
    string(APPEND source "void ${name}(void) {\n${body}${closers}}\n")
  endforeach()
  file(GENERATE OUTPUT samples.${language} CONTENT "${source}")
endfunction()

write_samples(cpp stand_ins.hpp)
write_samples(c stand_ins.h)

add_library(docs_samples OBJECT ${CMAKE_CURRENT_BINARY_DIR}/samples.cpp ${CMAKE_CURRENT_BINARY_DIR}/samples.c)
leash_target(docs_samples)
target_include_directories(docs_samples PRIVATE .)
target_link_libraries(docs_samples PRIVATE leash::leash PkgConfig::DOCS_LIBRARIES)
target_compile_options(docs_samples PRIVATE -O0 -Wno-shadow -Wno-unused)
set_target_properties(docs_samples PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# The two examples that people copy first are free of warnings, whatever type the game's coordinates have.
leash_tests(docs)
