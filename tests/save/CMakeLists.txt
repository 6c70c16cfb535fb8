leash_tests(save)
