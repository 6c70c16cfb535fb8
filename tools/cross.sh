#!/usr/bin/env bash
# Runs the core's tests on other platforms, and compares one long replay across them all.
# usage: tools/cross.sh [windows|arm|wasm]...
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck source=tools/install.sh
source tools/install.sh

declare -A packages=(
    [windows]="g++-mingw-w64-x86-64-posix wine wine64"
    [arm]="g++-aarch64-linux-gnu qemu-user"
    [wasm]="emscripten nodejs"
)
(($#)) || set -- windows arm wasm
for platform; do
    [[ -v packages[$platform] ]] || { echo "no platform '$platform': choose from ${!packages[*]}" >&2 && exit 2; }
done

out=$PWD/build/cross
failed=()
export WINEPREFIX=$out/wine WINEDEBUG=-all

# configure SOURCE BUILD [CMAKE OPTION...]
configure() { cmake -S "$1" -B "$2" -G Ninja --log-level=WARNING "${@:3}" >/dev/null; }

# configure_leash NAME [CMAKE OPTION...]: the core as it is released, with its tests.
configure_leash() {
    configure . "$out/$1" -DCMAKE_BUILD_TYPE=Release -DLEASH_IO=OFF -DLEASH_APPS=OFF -DLEASH_TESTS=ON \
        -DLEASH_TEST_CORE_ONLY=ON "${@:2}"
}

# native COMPILER C_COMPILER: only the replay, since `./dev test` runs the rest.
native() {
    configure_leash "$1" -DCMAKE_CXX_COMPILER="$1" -DCMAKE_C_COMPILER="$2"
    cmake --build "$out/$1" --target leash-replay
    ctest --test-dir "$out/$1" --tests-regex '^replay$' --output-on-failure --no-tests=error
}

# foreign PLATFORM
foreign() {
    local toolchain=--toolchain=$PWD/cmake/toolchains/$1.cmake gtest=$out/$1-googletest
    configure /usr/src/googletest "$gtest" "$toolchain" -DBUILD_GMOCK=OFF -DCMAKE_INSTALL_PREFIX="$gtest/installed"
    cmake --build "$gtest" --target install >/dev/null
    configure_leash "$1" "$toolchain" -DGTest_DIR="$gtest/installed/lib/cmake/GTest"
    cmake --build "$out/$1" -- -k 0 || failed+=("build for $1")
    ctest --test-dir "$out/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure --no-tests=error ||
        failed+=("tests on $1")
}

need g++ clang cmake ninja-build libgtest-dev
rm -f "$out"/*/replay.txt
native g++ gcc
native clang++ clang
for platform; do
    read -ra needed <<<"${packages[$platform]}"
    need "${needed[@]}"
    foreign "$platform"
done

for name in clang++ "$@"; do
    if diff --strip-trailing-cr "$out/g++/replay.txt" "$out/$name/replay.txt"; then
        echo "replay: $name gives the same bits as g++"
    else
        failed+=("replay on $name")
    fi
done
if ((${#failed[@]})); then
    printf 'failed: %s\n' "${failed[@]}" >&2
    exit 1
fi
