leash_tests(overlay)
