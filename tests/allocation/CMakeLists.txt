leash_tests(allocation)
