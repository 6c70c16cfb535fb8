leash_tests(saved)
