#!/usr/bin/env bash
# Lists the public C++ calls that have no twin in C, and fails if there is one. A call's twin is the C function of the
# same name, such as leash_camera_cut for Camera::cut, unless twins.txt says otherwise.
set -euo pipefail
cd "$(dirname "$0")/../../include/leash"

calls() {
    ctags -f - --sort=no --languages=C++ --kinds-C++=fp --fields=a --extras=q --excmd=number ./*.hpp io/*.hpp |
        awk '$1 ~ /^leash::/ && !/access:private/ { sub(/^leash::(io::)?/, "", $1); print $1 }' |
        grep -v -e '^detail::' -e '^math::' -e operator -e '~'
}

awk '
    function snake_case(name) {
        while (match(name, /[a-z][A-Z]/)) name = substr(name, 1, RSTART) "_" substr(name, RSTART + 1)
        sub(/::/, "_", name)
        return "leash_" tolower(name)
    }
    function fail(message) { print message; failed = 1 }

    FILENAME ~ /\.h$/ { for (n = split($0, words, /[^A-Za-z0-9_]+/); n > 0; n--) in_c[words[n]] = 1; next }
    FILENAME ~ /twins.txt$/ { if (NF && $1 != "#") listed[$1] = $0; next }
    { overloads[$1]++; total++ }

    END {
        for (call in overloads) {
            whole_class = call; sub(/::.*/, "::*", whole_class)
            row = call in listed ? call : whole_class in listed ? whole_class : ""
            used[row] = 1
            count = split(row == "" ? call " " snake_case(call) : listed[row], twins, " ") - 1
            if (twins[2] == "-") continue
            if (count != overloads[call]) fail(call " has " overloads[call] " forms, and twins.txt must name a twin for each")
            for (i = 2; i <= count + 1; i++)
                for (n = split(twins[i], parts, "."); n > 0; n--)
                    if (!(parts[n] in in_c)) fail(call " has no twin: C lacks " twins[i])
        }
        for (row in listed) if (!(row in used)) fail(row " is in twins.txt, but is no public call")
        if (total < 200) fail("only " total " calls were found")
        exit failed
    }
' leash.h leash_io.h ../../tests/c/twins.txt <(calls) | sort
