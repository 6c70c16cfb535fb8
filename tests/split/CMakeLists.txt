leash_tests(split)
