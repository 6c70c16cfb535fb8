# shellcheck shell=bash disable=SC2034
# What leash's own programs, tests and benchmarks need, and how to get it. Sourced from the repository's root.

program_packages=(g++ cmake ninja-build pkg-config libtomlplusplus-dev libpugixml-dev nlohmann-json3-dev libcli11-dev
    libcsv-dev libsdl2-dev libimgui-dev fonts-inter libstb-dev libgl-dev zlib1g-dev libzstd-dev
    libgtk-3-dev libfast-float-dev)
sanitizer_packages=(clang-22 libclang-rt-22-dev)
test_packages=(libgtest-dev libbenchmark-dev libsfml-dev libglm-dev git xvfb xauth xdotool
    libgl1-mesa-dri dpkg-dev file tiled universal-ctags love)

# need PACKAGE...: installs those Debian packages that are missing. One whose program is on the PATH is not missing.
need() {
    if ! command -v apt-get >/dev/null; then
        echo "leash needs your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local package missing=() root=()
    for package; do
        type -P "$package" >/dev/null && continue
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || root=(sudo)
    "${root[@]}" apt-get update -qq
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Phaser, whose camera the tests and benchmarks run beside leash's.
need_phaser() {
    export NODE_PATH=$PWD/build/peers/node_modules
    [[ -d $NODE_PATH/phaser ]] && return
    need npm
    node -e 'process.exit(parseInt(process.versions.node) < 26 ? 1 : 0)' || { echo "this needs Node.js 26 or later" >&2 && return 1; }
    npm install --silent --no-audit --no-fund --prefix build/peers phaser@4.3.0
}

# Libraries that Debian lacks or has too old. Without micromamba, the tests that need them are skipped.
need_conda_libraries() {
    [[ -d build/conda ]] && return
    if command -v micromamba >/dev/null; then
        micromamba create --quiet --yes --prefix "$PWD/build/conda" --channel conda-forge sdl3 imgui
    elif [[ -n ${CI:-} ]]; then
        echo "CI runs every test, and so needs micromamba" >&2
        return 1
    fi
}

# need_conda_program NAME=VERSION: installs a toolchain that Debian lacks or has too old, and puts it first on the PATH.
need_conda_program() {
    local prefix=$PWD/build/tools/${1%=*}
    if [[ ! -d $prefix ]]; then
        command -v micromamba >/dev/null || { echo "this needs micromamba, to install $1 from conda-forge" >&2 && return 1; }
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$1"
    fi
    export CONDA_PREFIX=$prefix PATH=$prefix/bin:$PATH
}

# The flag that has clang use the C++ library of the g++ on the PATH, and not the system's, which may be older.
gcc_library_flag() { echo "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"; }
