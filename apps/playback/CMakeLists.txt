find_package(FastFloat REQUIRED)
find_package(Threads REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(leash_playback STATIC ${sources})
add_library(leash::playback ALIAS leash_playback)
leash_target(leash_playback)
target_include_directories(leash_playback PUBLIC ..)
target_include_directories(leash_playback SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(leash_playback PUBLIC leash::io PRIVATE ${CSV_LIBRARY} FastFloat::fast_float
                      Threads::Threads)
