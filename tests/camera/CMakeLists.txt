leash_tests(camera)
