#!/bin/sh
# Usage: run.sh [COMPILER...]
# One recording of keys must give one state, whichever compiler built the engine and however it was optimised.
# It is played on the two builds that the other tests use, and on a debug and a release build by each compiler named.
set -eu
cd "$(dirname "$0")/../../.."

# It changes with the game's rules, the sizes of its art, or the layout of saved state. Otherwise a change is a fault.
pinned="10800 steps, 32 points to 11, state b2a3cda4e12ed14d"

# check LABEL PROGRAM
check() {
    result=$("$2" Tests/Proofs/Replay/match.keys)
    echo "$1: $result"
    [ "$result" = "$pinned" ] || { echo "It should be: $pinned" >&2 && exit 1; }
}

Scripts/build.sh sanitize proof-replay >/dev/null
check "debug, with sanitizers" Build/default/Sanitize/proof-replay
Scripts/build.sh release proof-replay >/dev/null
check release Build/bin/proof-replay

for compiler in "$@"; do
    for configuration in debug:Debug release:Release; do
        INTO=replay-$compiler CC=$compiler Scripts/build.sh "${configuration%:*}" proof-replay >/dev/null
        check "$compiler ${configuration%:*}" "Build/replay-$compiler/${configuration#*:}/proof-replay"
    done
done
