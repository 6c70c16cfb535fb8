# A shared leash_c keeps the core's C++ names to itself, so a shared leash_c_io needs a copy of the core too.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(leash_c_io ${sources} $<TARGET_OBJECTS:leash_io> $<$<BOOL:${BUILD_SHARED_LIBS}>:$<TARGET_OBJECTS:leash>>)
add_library(leash::c_io ALIAS leash_c_io)
leash_c_library(leash_c_io)
target_link_libraries(leash_c_io PUBLIC leash::c PRIVATE ${libraries})
set_target_properties(leash_c_io PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
