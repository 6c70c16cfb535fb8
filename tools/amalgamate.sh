#!/usr/bin/env bash
# Writes the core as three files for a game with no CMake: leash.hpp, leash.h and leash.cpp.
# usage: tools/amalgamate.sh [FOLDER]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "${1:-$root/build/amalgamated}"
out=$(cd "${1:-$root/build/amalgamated}" && pwd)
cd "$root"
version=$(sed -n 's/^project(leash VERSION \([^ ]*\).*/\1/p' CMakeLists.txt)

# expand FILE...: prints the files, with each of leash's headers in the place of its first #include. What stands before
# a "--" is taken to have been included already.
expand() {
    awk '
        function paste(file, line, name) {
            if (file in pasted) return
            if (file !~ /xlib.hpp$/) pasted[file] = 1
            while ((getline line <file) > 0) {
                name = line
                if (sub(/^#include <leash\//, "include/leash/", name) || sub(/^#include "/, "src/", name)) {
                    sub(/[">].*/, "", name)
                    paste(name)
                } else if (printing && line != "#pragma once") {
                    print line
                }
            }
            if (close(file)) { print "cannot read " file >"/dev/stderr"; exit 1 }
        }
        BEGIN { for (i = 1; i < ARGC; i++) if (ARGV[i] == "--") printing = 1; else paste(ARGV[i]) }
    ' /dev/null "$@"
}

notice() {
    printf '// leash %s, a 2D game camera. This file is generated from its sources.\n//\n' "$version"
    sed 's|^|// |; s| $||' LICENSE
    echo
}

# adapter NAME CONDITION
adapter() {
    printf '#if %s\n' "$2"
    expand "${headers[@]}" include/leash/adapters/detail/degrees.hpp -- "include/leash/adapters/$1.hpp"
    printf '#endif\n'
}

headers=(include/leash/{leash,fields,math,overlay,saved}.hpp)
{
    notice
    printf '#ifndef LEASH_HPP\n#define LEASH_HPP\n'
    expand -- "${headers[@]}" include/leash/adapters/detail/degrees.hpp
    printf '\n// The adapter for a renderer is here if its header was included first.\n'
    adapter sdl2 'defined(SDL_MAJOR_VERSION) && SDL_MAJOR_VERSION == 2'
    adapter sdl3 'defined(SDL_MAJOR_VERSION) && SDL_MAJOR_VERSION == 3'
    adapter sfml 'defined(SFML_VERSION_MAJOR) && __has_include(<SFML/Graphics/View.hpp>)'
    adapter raylib 'defined(RAYLIB_H)'
    adapter glm 'defined(GLM_VERSION)'
    printf '#endif\n'
} >"$out/leash.hpp"

{ notice && cat include/leash/leash.h; } >"$out/leash.h"

{
    notice
    cat <<END
#if __cplusplus <= 202002L && _MSVC_LANG <= 202002L
#error "compile leash.cpp as C++23; the rest of the game may be C++20"
#endif

// A fused multiply-add or fast math would make a path depend on the processor, and would drop the checks for NaN.
#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "compile leash.cpp with -fno-fast-math; the rest of the game may keep -ffast-math"
#elif defined(__clang__)
#pragma clang fp contract(off)
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off", "no-math-errno", "no-trapping-math")
#elif defined(_MSC_VER)
#pragma float_control(precise, on)
#pragma fp_contract(off)
#endif

#define LEASH_VERSION "$version"
#include "leash.h"
#include "leash.hpp"
END
    # The table of settings comes last, since its private names are common words.
    sources=()
    for file in src/{geometry,view,rig,region,follow,present,camera,scene,split,save,overlay}/*.cpp; do
        [[ $file == src/rig/table.cpp ]] || sources+=("$file")
    done
    expand "${headers[@]}" include/leash/leash.h -- "${sources[@]}" src/c/*.cpp src/rig/table.cpp
} >"$out/leash.cpp"
echo "wrote leash.hpp, leash.h and leash.cpp to ${1:-build/amalgamated}"
