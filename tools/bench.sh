#!/usr/bin/env bash
# Measures leash beside its peers, and fills in a copy of docs/benchmarks.md, or with --write the page itself.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ $# -gt 0 && $* != --write ]]; then
    echo "usage: ./dev bench [--write]" >&2
    exit 2
fi

# shellcheck source=tools/install.sh
source tools/install.sh
need "${program_packages[@]}" libbenchmark-dev godot3-server time
need_phaser
cmake --preset bench --log-level=WARNING >/dev/null
cmake --build build/bench --target leash-bench leash-compare leash_cli leash_studio

results=build/bench/results
rm -rf $results
mkdir -p $results/images
cp docs/benchmarks.md $results
SOURCE=$PWD PATH=$PWD/build/bench/bin:$PATH env -C $results leash-compare

if (($#)); then
    cp -r $results/{benchmarks.md,images} docs
    results=docs
fi
printf '\nEvery figure and the plots: %s\n' $results/benchmarks.md
