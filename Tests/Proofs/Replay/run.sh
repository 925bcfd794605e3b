#!/bin/sh
# One recording of keys must give one state, whichever compiler built the engine and however it was optimised.
set -eu
cd "$(dirname "$0")/../../.."

# It changes with the game's rules, the sizes of its art, or the layout of saved state. Otherwise a change is a fault.
pinned="10800 steps, 32 points to 9, state 701fd6ef3a09b3c6"

for compilers in gcc:g++ clang:clang++; do
    compiler=${compilers%:*}
    for configuration in debug:Debug release:Release; do
        INTO=replay-$compiler CC=$compiler CXX=${compilers#*:} \
            Scripts/build.sh "${configuration%:*}" proof-replay >/dev/null
        result=$("Build/replay-$compiler/${configuration#*:}/proof-replay" Tests/Proofs/Replay/match.keys)
        echo "$compiler ${configuration%:*}: $result"
        [ "$result" = "$pinned" ] || { echo "It should be: $pinned" >&2 && exit 1; }
    done
done
