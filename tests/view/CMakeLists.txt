leash_tests(view)
