# Builds each step from the text of the tutorial, and has a robot play it.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()
find_package(SDL2 REQUIRED)

add_library(tutorial_robot SHARED robot.cpp)
leash_target(tutorial_robot)
target_link_libraries(tutorial_robot PUBLIC SDL2::SDL2)

set(page ${PROJECT_SOURCE_DIR}/docs/tutorial.md)
foreach(step RANGE 1 5)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/step${step})
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${folder}/main.cpp ${folder}/game.hpp DEPENDS ${page} files.awk
                     COMMAND awk -v step=${step} -v folder=${folder} -f ${CMAKE_CURRENT_SOURCE_DIR}/files.awk ${page})
  add_executable(tutorial_${step} ${folder}/main.cpp)
  leash_target(tutorial_${step})
  target_compile_options(tutorial_${step} PRIVATE -O0)
  target_link_libraries(tutorial_${step} PRIVATE tutorial_robot leash::io)
  add_test(NAME tutorial_${step} COMMAND tutorial_${step} WORKING_DIRECTORY ${folder})
  set_tests_properties(tutorial_${step} PROPERTIES ENVIRONMENT "TUTORIAL_STEP=${step};SDL_VIDEODRIVER=dummy")
endforeach()
