leash_tests(follow)
