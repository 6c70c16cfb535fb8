#!/usr/bin/env bash
# fuzz.sh [SECONDS [TARGET...]]: fuzzes each reader under ASan and UBSan. Corpora, logs and findings stay in build/fuzz.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-600}
targets=("${@:2}")
((${#targets[@]})) || targets=(saved rig motion tiled_xml tiled_json world ldtk)
if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: ./dev fuzz [SECONDS [TARGET...]]" >&2
    exit 2
fi

# shellcheck source=tools/install.sh
source tools/install.sh
need "${program_packages[@]}" "${test_packages[@]}" "${sanitizer_packages[@]}"
cmake --preset sanitize -B build/fuzz --log-level=WARNING \
    -DCMAKE_CXX_FLAGS_RELEASE="-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link" >/dev/null
cmake --build build/fuzz --target leash-fuzz

# bundle FILE...: one input of several files, which the targets part at form feeds.
bundle() {
    cat "$1"
    for file in "${@:2}"; do printf '\f' && cat "$file"; done
}

# seed TARGET FOLDER
seed() {
    local own=tests/fuzz/seeds
    case $1 in
    rig)
        cp rigs/*.toml "$2"
        bundle examples/rooms/{rig.toml,level.tmx} >"$2/rooms"
        bundle $own/{cameras.toml,map.tmx,room.tx} >"$2/cameras"
        ;;
    motion) cp $own/*.csv "$2" && head -n 20 rigs/demo.csv >"$2/demo" ;;
    tiled_xml) cp examples/rooms/level.tmx $own/tiles.tmx "$2" && bundle $own/{map.tmx,room.tx} >"$2/map" ;;
    tiled_json) cp $own/tiles.tmj "$2" && bundle $own/{map.tmj,room.tj} >"$2/map" ;;
    world) bundle $own/{maps.world,tiles.tmx} >"$2/world" ;;
    ldtk) cp $own/tiles.ldtk "$2" && bundle $own/{world.ldtk,cave.ldtkl} >"$2/world" ;;
    saved) ;; # The target writes them.
    *) echo "there is no fuzz target \"$1\"" >&2 && exit 2 ;;
    esac
}

# The readers' own string literals: keys, kinds and column names.
grep -ohE '"[A-Za-z_.]{2,}"' src/io/*.cpp src/rig/table.cpp apps/playback/motion*.cpp | sort -u >build/fuzz/words

status=0
TIMEFORMAT='%0R s of wall time, %0U s of CPU'
for target in "${targets[@]}"; do
    corpus=build/fuzz/corpus/$target log=build/fuzz/$target.log
    mkdir -p "$corpus"
    seed "$target" "$corpus"
    outcome="nothing found"
    {
        time LEASH_FUZZ=$target LEASH_FUZZ_SEEDS=$corpus build/fuzz/bin/leash-fuzz "$corpus" -dict=build/fuzz/words \
            -max_total_time="$seconds" -timeout=25 -print_funcs=0 -print_final_stats=1 \
            -artifact_prefix="build/fuzz/$target-"
    } 2>"$log" || outcome="FAILED, see $log" status=1
    echo "$target: $(sed -n 's/^stat::number_of_executed_units: *//p' "$log") runs, $(tail -n 1 "$log"): $outcome"
done
exit $status
