leash_tests(walks)
