leash_tests(c_io leash::io leash::c_io)
