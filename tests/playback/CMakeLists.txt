leash_tests(playback leash::playback)
