#!/bin/sh
# Usage: run.sh CALLS [SEED]
# Builds the random walk with the sanitizers and runs it. It also fails unless every function that the libraries export
# has succeeded at least once, and so has a call from inside every kind of callback.
set -eu
cd "$(dirname "$0")/../../.."

Scripts/build.sh sanitize proof-walk >/dev/null
built=Build/${INTO:-default}/Sanitize
tallies=$(mktemp)
trap 'rm -f "$tallies"' EXIT
WALK_TALLIES=$tallies "$built/proof-walk" "$@"

nm -g --defined-only "$built/libflipbook.a" "$built/libflipbook-editor.a" |
    awk '$2 == "T" && $3 ~ /^FB_/ { print $3, 0, 0, "exported" }' | cat - "$tallies" | awk '
    { calls[$1] += $2; successes[$1] += $3; functions += $4 == "exported" }
    END {
        for (name in calls) {
            if (!successes[name]) {
                print "walk: " name (calls[name] ? " never succeeded" : " was never called") >"/dev/stderr"
                failed = 1
            }
            kinds += name !~ /^FB_/
        }
        if (failed || !functions)
            exit 1
        print "walk: all " functions " functions succeeded, and so did calls from " kinds " kinds of callback"
    }'
