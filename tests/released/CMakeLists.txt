if(UNIX AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_test(NAME released COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check.sh ${PROJECT_SOURCE_DIR} $<TARGET_FILE:leash_cli>)
  set_tests_properties(released PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
endif()
