leash_tests(c leash::c)
if(TARGET plain-c)
  add_test(NAME example_c COMMAND plain-c)
endif()
