#!/bin/sh
# Usage: run.sh PROGRAM
# Runs the cmocka tests a file at a time, on every core, and shows the output of the files that fail.
set -eu
logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT

# The faults take longest, so they go first.
"$1" --files >"$logs/files"
status=0
# shellcheck disable=SC2016 # The inner shell expands these.
{ sed -n /Faults/p "$logs/files" && sed /Faults/d "$logs/files"; } | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c \
    'log=$1/${2##*/}.log
    "$0" "$2" >"$log" 2>&1 || { grep -vE "^\[ +(RUN|OK) +\]" "$log"; echo "FAILED: ${2##*../}"; exit 1; }' \
    "$1" "$logs" || status=1

# cmocka has no line for a crash or a leak, so the failures are the tests that began and did not end well, and the leaks.
awk '/^\[ RUN +\]/ { begun++; name = $NF } /^\[ +OK \]/ { passed++ }
    /^\[ +SKIPPED \]/ && $NF == name { skipped++; print "skipped: " name; name = "" }
    /ERROR: LeakSanitizer/ { leaks++ }
    END { printf "%d passed, %d failed, %d skipped\n", passed, begun - passed - skipped + leaks, skipped }' "$logs"/*.log
exit "$status"
