add_executable(plain-c main.c)
set_target_properties(plain-c PROPERTIES C_STANDARD 23 C_EXTENSIONS OFF)
leash_target(plain-c)
target_link_libraries(plain-c PRIVATE leash::c)
