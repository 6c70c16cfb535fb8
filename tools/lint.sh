#!/usr/bin/env bash
# Format and lint checks, over the build that `./dev lint` has made.
set -euo pipefail
cd "$(dirname "$0")/.."

git ls-files -z '*.cpp' '*.hpp' '*.c' '*.h' | xargs -0 clang-format --dry-run --Werror
git ls-files -z dev .ci/run '*.sh' | xargs -0 shellcheck --external-sources
sed -n 's/^ *"file": "\(.*\)",*$/\1/p' build/test/compile_commands.json | grep -v '^/usr/' | sort -u |
    xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet --config-file=.clang-tidy -p build/test 2>&1 |
    sed '/ warnings* generated\.$/d'
echo "lint: clean"
