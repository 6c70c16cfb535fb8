leash_tests(sdl3 SDL3::SDL3)
