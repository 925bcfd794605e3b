#!/bin/sh
# Usage: fuzz.sh SECONDS [NAME]
# Builds Tests/Fuzz/fuzz_NAME.c, or all of them, and runs each for that long. Stops at the first finding.
set -eu
cd "$(dirname "$0")/.."

seconds=$1
all=$(find Tests/Fuzz -name 'fuzz_*.c' | sed 's|.*/fuzz_\(.*\)\.c$|\1|' | sort | xargs)
if [ -n "${2:-}" ] && [ ! -f "Tests/Fuzz/fuzz_$2.c" ]; then
    echo "There is no fuzz target \"$2\". There are: $all" >&2
    exit 2
fi

for name in ${2:-$all}; do
    INTO=fuzz CC=clang CXX=clang++ PREMAKE_OPTION=--fuzz Scripts/build.sh sanitize "fuzz_$name"
    program=Build/fuzz/Sanitize/fuzz_$name
    corpus=Build/Corpus/$name
    seeds=Tests/Fuzz/Seeds/$name
    mkdir -p "$corpus" Build/Findings

    set -- "$corpus"
    [ ! -d "$seeds" ] || set -- "$@" "$seeds"
    [ ! -f "$seeds.dict" ] || set -- "$@" "-dict=$seeds.dict"
    if ! "$program" -max_total_time="$seconds" -timeout=25 -max_len=16384 -artifact_prefix="Build/Findings/$name-" \
        "$@" 2>"$corpus.log"; then
        tail -n 80 "$corpus.log" >&2
        echo "$name: a finding. To see it again: $program Build/Findings/FILE" >&2
        exit 1
    fi
    echo "$name: $(tail -n 1 "$corpus.log")"
done
