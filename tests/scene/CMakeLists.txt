leash_tests(scene)
