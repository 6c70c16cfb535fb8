#!/usr/bin/env bash
# Takes a copy of the last release from git. Its examples and the samples in its manual must compile against today's
# headers, and its rig files and its recording must load. tests/save has saves that it wrote.
# usage: check.sh SOURCE LEASH_PROGRAM
set -euo pipefail
source=$1 leash=$2 release=3275834 count=0
if ! git -C "$source" cat-file -e "$release^{commit}" 2>/dev/null; then
    echo "skipped: this copy of leash lacks the git history"
    exit
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
git -C "$source" archive $release README.md docs examples rigs tests/docs | tar -x

# samples LANGUAGE: each page is one function, and each block is in the scope of those before it.
samples() {
    awk -v language="$1" '
        function end_page() { if (page) bodies = bodies "void page_" page "(void) {\n" body closers "}\n" }
        FNR == 1 { end_page(); page++; body = closers = "" }
        /^```/ && inside { inside = 0 }
        inside { if (/^#include/) print; else body = body $0 "\n" }
        $0 == "```" language && last !~ /not compiled/ { inside = 1; body = body "{\n"; closers = closers "}" }
        { last = $0 }
        END { end_page(); print bodies }
    ' README.md docs/*.md
}
samples cpp >samples.cpp
samples c >samples.c
grep -q 'camera.update' samples.cpp
grep -q 'leash_camera_update' samples.c

read -ra flags <<<"$(pkg-config --cflags sdl2 imgui stb)"
flags+=(-fsyntax-only -w -I"$source/include" -Iexamples -DEXAMPLE_FOLDER='""' -DPICTURES_FOLDER='""')
# Each game has a namespace of its own, so they can be compiled as one.
for file in examples/*/*.cpp; do printf '#define main main_%s\n#include "%s"\n#undef main\n' $((++count)) "$file"; done >games.cpp
c++ -std=c++20 "${flags[@]}" games.cpp
c++ -std=c++20 "${flags[@]}" -include tests/docs/stand_ins.hpp samples.cpp
cc -std=c99 "${flags[@]}" -include tests/docs/stand_ins.h examples/c/main.c samples.c

for rig in rigs/*.toml examples/rooms/rig.toml; do
    "$leash" trace "$rig" rigs/demo.csv -o path.csv
    (($(wc -l <path.csv) > 500))
done
