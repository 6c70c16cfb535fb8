leash_tests(levels leash::io)
