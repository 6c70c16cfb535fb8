leash_tests(raylib raylib)
