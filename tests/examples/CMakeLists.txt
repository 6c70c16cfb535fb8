leash_tests(examples example_kit)

# Each example plays itself, checks its camera on every step, and fails if a promise is broken.
foreach(example squirrel tween pixel rooms coop)
  if(TARGET ${example})
    add_test(NAME example_${example} COMMAND ${example} --script)
  endif()
endforeach()

# LÖVE is not built with the sanitizers, so it cannot load a library that is.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_test(NAME example_love COMMAND xvfb-run --auto-servernum --server-num=140 love love --script love/last.png
           WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
