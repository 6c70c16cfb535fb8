leash_tests(rig)
