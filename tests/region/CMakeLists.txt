leash_tests(region)
