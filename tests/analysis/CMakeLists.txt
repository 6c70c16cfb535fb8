leash_tests(analysis leash::playback)
