leash_tests(examples example_kit)

# Each example plays itself, checks its camera on every step, and fails if a promise is broken.
foreach(example squirrel tween pixel rooms coop)
  if(TARGET ${example})
    add_test(NAME example_${example} COMMAND ${example} --script)
  endif()
endforeach()
