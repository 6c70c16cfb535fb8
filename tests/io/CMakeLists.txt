leash_tests(io leash::io)
