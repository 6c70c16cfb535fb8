leash_tests(geometry)
