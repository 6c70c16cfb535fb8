#!/usr/bin/env bash
# Format and lint checks, over the build that `./dev lint` has made.
set -euo pipefail
cd "$(dirname "$0")/.."

git ls-files -z '*.cpp' '*.hpp' '*.c' '*.h' | xargs -0 clang-format-22 --dry-run --Werror
git ls-files -z dev .ci/run '*.sh' | xargs -0 shellcheck --external-sources
luacheck --quiet examples/love

# The drivers of the cameras that leash is measured beside.
# shellcheck source=tools/install.sh
source tools/install.sh
need godot3-server
need_phaser
[[ -d $NODE_PATH/eslint ]] || npm install --silent --no-audit --no-fund --prefix build/peers \
    typescript@7.1.2 @types/node@26.6.13 eslint@10.17.0 @eslint/js@10.0.1
"$NODE_PATH/.bin/tsc" --project bench/peers
"$NODE_PATH/.bin/eslint" --config bench/peers/eslint.config.cjs bench/peers
# Godot writes its logs in the working folder.
(cd build/peers && LANG=en godot3-server --check-only --script ../../bench/peers/godot.gd >/dev/null)

sed -n 's/^ *"file": "\(.*\)",*$/\1/p' build/test/compile_commands.json | grep -v '^/usr/' | sort -u |
    xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy-22 --quiet --config-file=.clang-tidy -p build/test \
        --extra-arg="$(gcc_library_flag)" 2>&1 |
    sed '/ warnings* generated\.$/d'
echo "lint: clean"
