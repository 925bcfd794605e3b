#!/bin/sh
# One recording of keys must give one state, whichever compiler built the engine and however it was optimised.
set -eu
cd "$(dirname "$0")/../../.."

# It changes with the game's rules, the sizes of its art, or the layout of saved state. Otherwise a change is a fault.
pinned="10800 steps, 32 points to 9, state 701fd6ef3a09b3c6"

# check LABEL PROGRAM
check() {
    result=$("$2" Tests/Proofs/Replay/match.keys)
    echo "$1: $result"
    [ "$result" = "$pinned" ] || { echo "It should be: $pinned" >&2 && exit 1; }
}

check_under() {
    for configuration in debug:Debug release:Release; do
        INTO=replay-$1 CC=$1 Scripts/build.sh "${configuration%:*}" proof-replay >/dev/null
        check "$1 ${configuration%:*}" "Build/replay-$1/${configuration#*:}/proof-replay"
    done
}

# Where gcc is the usual compiler, the other tests have built the engine with it already.
if [ -z "${CC:-}" ] && cc --version | grep -q 'Free Software Foundation'; then
    Scripts/build.sh sanitize proof-replay >/dev/null
    check "gcc debug, with sanitizers" Build/default/Sanitize/proof-replay
    Scripts/build.sh release proof-replay >/dev/null
    check "gcc release" Build/bin/proof-replay
else
    check_under gcc
fi
check_under clang
