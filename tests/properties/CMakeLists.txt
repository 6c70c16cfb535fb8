leash_tests(properties)
