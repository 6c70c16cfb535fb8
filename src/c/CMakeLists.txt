# The core's objects are inside, so this is the one file that a C game or another language needs, and C++20 is not asked
# of what links it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(leash_c ${sources} $<TARGET_OBJECTS:leash>)
add_library(leash::c ALIAS leash_c)
leash_c_library(leash_c)
target_compile_definitions(leash_c PRIVATE LEASH_VERSION="${PROJECT_VERSION}")

if(NOT BUILD_SHARED_LIBS)
  # A project whose only language is C links with the C compiler, which leaves out C++'s run-time libraries.
  set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(REMOVE_ITEM runtime "" ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
  list(REMOVE_DUPLICATES runtime)
  set_target_properties(leash_c PROPERTIES LEASH_RUNTIME "${runtime}")
  foreach(library ${runtime})
    target_link_libraries(leash_c INTERFACE $<$<LINK_LANGUAGE:C>:${library}>)
  endforeach()
endif()
