leash_tests(present)
