leash_tests(polygon)
