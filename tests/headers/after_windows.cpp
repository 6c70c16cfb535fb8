// As when a game's precompiled header has <windows.h>.

// Microsoft's C++ library guards itself against these macros. Others do not, so they come first here.
#include <algorithm>
#include <cmath>
#include <filesystem>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#else
#define near
#define far
#define small char
#endif
// mingw-w64 leaves these two out in C++.
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))

#include "every_header.hpp"

#if __has_include(<imgui.h>)
#include "panel/panel.cpp"
#endif

static_assert(min(1, 2) == 1 && max(1, 2) == 2, "the game still has its macros");
