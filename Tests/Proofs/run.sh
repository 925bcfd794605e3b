#!/bin/sh
# Usage: run.sh [long]. Docs/reliability.md says what each of these proves.
set -eu
cd "$(dirname "$0")/../.."

if [ "${1:-}" = long ]; then
    Tests/Proofs/Replay/run.sh gcc clang
    Scripts/build.sh sanitize flipbook-tests >/dev/null
    FLIPBOOK_LONG_TESTS=1 Tests/Unit/run.sh Build/default/Sanitize/flipbook-tests
    Tests/Proofs/Soak/run.sh
    INTO=walk CFLAGS=-O2 Tests/Proofs/Walk/run.sh 10000000
else
    Tests/Proofs/Replay/run.sh
    Tests/Proofs/Walk/run.sh 80000
fi
