#!/usr/bin/env bash
# Builds and runs small games outside the source tree, by one of the ways that docs/install.md gives.
# usage: routes.sh ROUTE SOURCE BUILD
set -euo pipefail
route=$1 source=$2 build=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$source"/tests/package/*.c* "$source/examples/c/main.c" .

fail() {
    echo "$route: $*" >&2
    exit 1
}

# game LANGUAGE FILE LIBRARIES FINDING [CMAKE OPTION...]: builds into out/, with no build type, and runs.
# With `reuse` set, it keeps what the last game built.
game() {
    cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 4.4)
project(game $1)
$4
add_executable(game $2)
target_link_libraries(game PRIVATE $3)
END
    [[ -n ${reuse:-} ]] || rm -rf out
    cmake -S . -B out -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON --no-warn-unused-cli "${@:5}"
    cmake --build out
    out/game >/dev/null
}

# These only save time.
quick=(-DLEASH_OPTIMISE=OFF -DCMAKE_UNITY_BUILD=ON)
no_packages=(-DCMAKE_FIND_ROOT_PATH="$work/nothing" -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,LIBRARY,INCLUDE}"=ONLY")

subdirectory() {
    ln -s "$source" leash
    game CXX game.cpp leash::leash "add_subdirectory(leash)" "${quick[@]}" "${no_packages[@]}" \
        -DCMAKE_CXX_FLAGS="-ffast-math -Wfloat-equal -Werror"
    [[ $(find out -name '*.a') == out/leash/src/libleash.a ]] || fail "more was built than the game links"
    local command
    command=$(grep '"command".*game\.cpp\|"command".*game\.dir' out/compile_commands.json)
    [[ $command != *@(-Wall|-fno-|-ffp-|-fPIC|-O2)* ]] || fail "leash's flags reached the game: $command"

    reuse=yes game C main.c leash::c "add_subdirectory(leash)"

    cmake out -DLEASH_OPTIMISE=ON
    grep -q -e '-O2.*leash\.dir' out/compile_commands.json || fail "leash is not optimised with no build type"
}

# tutorial STEP: puts the reader's files after that step into the working folder.
tutorial() { awk -v step="$1" -v folder=. -f "$source/tests/tutorial/files.awk" "$source/docs/tutorial.md"; }

# play STEP PROGRAM: the robot plays the reader's program, and checks what it shows.
play() { TUTORIAL_STEP=$1 SDL_VIDEODRIVER=dummy LD_PRELOAD=$build/tests/tutorial/libtutorial_robot.so "$2"; }

# last_step FINDING [CMAKE OPTION...]: builds and plays the tutorial's last program, with another way to get leash.
last_step() {
    tutorial 5
    local lists
    lists=$(<CMakeLists.txt)
    echo "${lists/"add_subdirectory(leash)"/$1}" >CMakeLists.txt
    cmake -S . -B out -G Ninja "${@:2}"
    cmake --build out
    play 5 out/game
}

# exports_only HEADER LIBRARY
exports_only() {
    diff <(grep -o '^LEASH_API [^(]*' "$source/include/leash/$1" | sed 's/.* //' | sort) \
        <(nm --dynamic --defined-only --format=just-symbols "$(find out -name "$2")" | sort) ||
        fail "the names in $2 are not those of $1"
}

# The libraries are shared ones here, which saves building them once more to test that.
fetched() {
    mkdir repository
    cp -R "$source"/{CMakeLists.txt,cmake,include,src} repository
    unset "${!GIT_@}"
    export GIT_CONFIG_GLOBAL=/dev/null
    git -C repository init --quiet --initial-branch=main
    git -C repository add .
    git -C repository -c user.name=test -c user.email=test@example.invalid commit --quiet --message=leash
    last_step "include(FetchContent)
FetchContent_Declare(leash GIT_REPOSITORY file://$work/repository GIT_TAG main)
FetchContent_MakeAvailable(leash)
enable_language(C)
add_executable(loader loader.c)
target_link_libraries(loader PRIVATE leash::c_io)" "${quick[@]}" -DBUILD_SHARED_LIBS=ON
    out/loader
    exports_only leash.h libleash_c.so
    exports_only leash_io.h libleash_c_io.so
}

drop_in() {
    "$source/tools/amalgamate.sh" leash
    local strict=(-std=c++23 -Wall -Wextra -Wpedantic -Wshadow -Werror -I.) sdl
    # One command builds the game. It keeps its object files, which saves compiling leash for the other two.
    c++ "${strict[@]}" -save-temps game.cpp leash/leash.cpp -o game
    ./game
    mv game-leash.o leash.o
    cc -I. main.c leash.o -lstdc++ -lm -o game
    ./game >/dev/null
    ! c++ "${strict[@]}" -ffast-math -E leash/leash.cpp >/dev/null 2>&1 || fail "fast math was not refused"

    read -ra sdl <<<"$(pkg-config --cflags --libs sdl2)"
    tutorial 4
    echo 'auto adapter = leash::sdl_window;' >>main.cpp
    c++ "${strict[@]}" main.cpp leash.o "${sdl[@]}" -o game
    play 4 ./game
}

# by_pkg_config MODULE COMPILER ARGUMENT...
by_pkg_config() {
    local flags
    read -ra flags <<<"$(PKG_CONFIG_PATH=$(dirname "$(find "$work/prefix" -name leash.pc)") pkg-config --cflags --libs "$1")"
    "${@:2}" "${flags[@]}"
}

installed() {
    cmake --install "$build" --prefix first >/dev/null
    mv first prefix
    local found=(-DCMAKE_PREFIX_PATH="$work/prefix")
    local alone=(-DCMAKE_DISABLE_FIND_PACKAGE_{tomlplusplus,pugixml,nlohmann_json}"=ON")
    game CXX game.cpp leash::leash "find_package(leash 0.2 REQUIRED)" "${found[@]}" "${alone[@]}"
    game C main.c leash::c "find_package(leash REQUIRED)" "${found[@]}" "${alone[@]}"
    game C loader.c leash::c_io "find_package(leash REQUIRED COMPONENTS c_io)" "${found[@]}"
    game CXX tuner.cpp "leash::io leash::panel PkgConfig::imgui" "find_package(leash REQUIRED COMPONENTS io panel)
find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui stb)" "${found[@]}"

    by_pkg_config leash-c cc -std=c99 -Wall -Wextra -Wpedantic -Werror main.c -o game
    ./game >/dev/null
    by_pkg_config leash-c-io cc -std=c99 -Wall -Wextra -Wpedantic -Werror loader.c -o game
    ./game
    # As a game that reloads its code does, and with all of each library, so that a missing dependency shows.
    by_pkg_config leash-io c++ -std=c++20 -shared -fPIC game.cpp -o game.so -Wl,--no-undefined \
        -Wl,--whole-archive -lleash_io -Wl,--no-whole-archive

    local trace=(prefix/bin/leash trace prefix/share/leash/rigs/{platformer.toml,demo.csv} -o path.csv)
    if unshare --map-root-user --mount true; then
        # Empty folders cover the two trees, for this one process.
        # shellcheck disable=SC2016
        unshare --map-root-user --mount sh -ec 'mount -t tmpfs none "$1"; mount -t tmpfs none "$2"; shift 2; "$@"' \
            sh "$build" "$source" "${trace[@]}"
    else
        ! grep -F -e "$source" -e "$build" prefix/bin/leash || fail "the program names the tree that it was built in"
        "${trace[@]}"
    fi
    (($(wc -l <path.csv) > 100)) || fail "the installed program wrote no path"
}

packed() {
    cpack --config "$build/CPackConfig.cmake" -B "$work" -G 'TGZ;DEB'
    local file depends
    tar -tf leash-*.tar.gz >tarball.txt
    dpkg-deb --contents leash_*.deb >deb.txt
    for file in bin/leash bin/leash-studio libleash.a libleash_c.a libleash_io.a libleash_c_io.a include/leash/leash.h leash-config.cmake leash-c.pc \
        share/leash/rigs/platformer.toml share/doc/leash/docs/install.md; do
        grep -q "/$file$" tarball.txt || fail "the tarball lacks $file"
        grep -q "\./usr.*/$file$" deb.txt || fail "the .deb lacks $file"
    done
    depends=$(dpkg-deb --field leash_*.deb Depends)
    [[ $depends == *libpugixml*libsdl2*libstdc++* ]] || fail "the .deb depends only on: $depends"
    dpkg-deb --extract leash_*.deb root
    last_step "find_package(leash REQUIRED COMPONENTS io)" -DCMAKE_PREFIX_PATH="$work/root/usr"
}

"$route"
