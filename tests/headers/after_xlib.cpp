// SDL2 is reached with none of its flags, and brings in Xlib between two of leash's headers.

#include <leash/rig.hpp>
// The order matters.
#include <SDL2/SDL.h>
#include <SDL2/SDL_syswm.h>
#include <X11/Xlib.h>
// The order matters.
#include "every_header.hpp"
#include <leash/adapters/sdl2.hpp>
// The order matters.
#include <X11/Xutil.h>

static_assert(std::is_same_v<decltype(XInitThreads()), int>);
static_assert(std::is_same_v<Status, int>);
static_assert(std::is_same_v<decltype(std::declval<leash::Camera>().update(1)), leash::Status>);
