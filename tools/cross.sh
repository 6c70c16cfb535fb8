#!/usr/bin/env bash
# Builds leash with other compilers and for other platforms. Where it can run them, it runs the tests, and compares one
# long replay across them all.
# usage: tools/cross.sh [PLATFORM]...
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck source=tools/install.sh
source tools/install.sh

platforms=(drop-in libc++ windows arm wasm macos clang-cl)
(($#)) || set -- "${platforms[@]}"
for platform; do
    [[ " ${platforms[*]} " == *" $platform "* ]] || { echo "no platform '$platform': choose from ${platforms[*]}" >&2 && exit 2; }
done

out=$PWD/build/cross
export WINEPREFIX=$out/wine WINEDEBUG=-all

# configure SOURCE BUILD [CMAKE OPTION...]
configure() { cmake -S "$1" -B "$2" -G Ninja --log-level=WARNING --no-warn-unused-cli "${@:3}" >/dev/null; }

# same_bits NAME
same_bits() {
    diff --strip-trailing-cr tests/replay/pinned.txt "$out/$1/replay.txt"
    echo "replay: $1 gives the pinned bits"
}

# test_core NAME [CMAKE OPTION...]: builds GoogleTest, and the core as it is released, and runs the core's tests.
test_core() {
    local gtest=$out/$1-googletest
    configure /usr/src/googletest "$gtest" "${@:2}" -DBUILD_GMOCK=OFF -DCMAKE_INSTALL_PREFIX="$gtest/installed" \
        -DCMAKE_INSTALL_LIBDIR=lib
    cmake --build "$gtest" --target install >/dev/null
    configure . "$out/$1" -DCMAKE_BUILD_TYPE=Release -DLEASH_IO=OFF -DLEASH_APPS=OFF -DLEASH_TESTS=ON \
        -DLEASH_TEST_CORE_ONLY=ON -DGTest_DIR="$gtest/installed/lib/cmake/GTest" "${@:2}"
    cmake --build "$out/$1"
    rm -f "$out/$1/replay.txt"
    ctest --test-dir "$out/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure --no-tests=error
    same_bits "$1"
}

toolchain() { echo "--toolchain=$PWD/cmake/toolchains/$1.cmake"; }

# Debian builds toml++ and pugixml for g++'s library. Their headers can stand alone, for any other.
need_io_headers() {
    need "${program_packages[@]}"
    mkdir -p "$out/headers"
    ln -sf /usr/include/{toml++,nlohmann,fast_float,pugixml.hpp,pugiconfig.hpp,zlib.h,zconf.h,zstd.h,zstd_errors.h} "$out/headers"
}

# compile_all NAME COMPILER...: compiles every library, and links none.
compile_all() {
    mkdir -p "$out/$1"
    "${@:2}" -std=c++23 -c "$out/drop-in/leash.cpp" -o "$out/$1/core.o"
    printf '#include "%s"\n' src/{io,c_io}/*.cpp >"$out/$1/io.cpp"
    "${@:2}" -std=c++23 -I. -Iinclude -Isrc -isystem "$out/headers" -c "$out/$1/io.cpp" -o "$out/$1/io.o"
    echo "$1: the libraries compile"
}

check() {
    case $1 in
    drop-in)
        # Both compilers fuse multiplications and additions under these flags, unless leash.cpp stops them.
        need clang-22
        for compiler in g++ "clang++-22 $(gcc_library_flag)"; do
            $compiler -std=c++23 -O2 -march=native -c "$out/drop-in/leash.cpp" -o "$out/drop-in/leash.o"
            $compiler -std=c++23 -O1 -Iinclude -Itests tests/replay/replay.cpp "$out/drop-in/leash.o" -o "$out/drop-in/replay"
            "$out/drop-in/replay" "$out/drop-in/replay.txt"
            same_bits drop-in
        done
        ;;
    libc++)
        need clang-22 libc++-22-dev libc++abi-22-dev
        need_io_headers
        compile_all libc++-io clang++-22 -stdlib=libc++
        # It is linked statically, since Debian 12 pairs these headers with an older shared library.
        test_core libc++ -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_CXX_FLAGS=-stdlib=libc++ \
            -DCMAKE_EXE_LINKER_FLAGS=-static-libstdc++
        ;;
    windows)
        need wine wine64
        need_conda_program gxx_win-64=15
        # Programs that start side by side would each try to set wine up.
        mkdir -p "$WINEPREFIX" && wineboot --init && wineserver --wait
        x86_64-w64-mingw32-g++ -std=c++20 -fsyntax-only -Iinclude tests/headers/after_windows.cpp
        test_core windows "$(toolchain windows)"
        ;;
    arm)
        need qemu-user
        need_conda_program gxx_linux-aarch64=15
        test_core arm "$(toolchain arm)"
        ;;
    wasm)
        need_conda_program emscripten=4
        test_core wasm "$(toolchain wasm)"
        ;;
    macos)
        need_conda_program zig=0.15
        need_io_headers
        # Zig has macOS's headers. This macro has libc++ refuse what the oldest macOS lacks, as Apple's does.
        for processor in x86_64 aarch64; do
            compile_all "macos-$processor" zig c++ -target "$processor-macos.11.0" -O0 -w \
                -D_LIBCPP_HAS_VENDOR_AVAILABILITY_ANNOTATIONS=1
        done
        ;;
    clang-cl)
        # There is no C++ library for it here, so this builds one line of arithmetic with leash's flags.
        need clang-22 llvm-22 lld-22
        configure tests/clang_cl "$out/clang-cl" "$(toolchain clang-cl)"
        cmake --build "$out/clang-cl"
        fused() { llvm-objdump-22 --disassemble "$out/clang-cl/$1.lib" | grep -c vfmadd || true; }
        (($(fused plain) > 0 && $(fused with_flags) == 0))
        echo "clang-cl: leash's flags stop it from fusing multiply-adds"
        ;;
    esac
}

need g++ cmake ninja-build libgtest-dev
tools/amalgamate.sh "$out/drop-in" >/dev/null
failed=()
for platform; do
    # In the background, so that `set -e` still holds inside it.
    check "$platform" &
    wait $! || failed+=("$platform")
done
if ((${#failed[@]})); then
    echo "failed: ${failed[*]}" >&2
    exit 1
fi
echo "passed: $*"
