#!/bin/sh
# Usage: run.sh [long]. Docs/reliability.md says what each of these proves.
set -eu
cd "$(dirname "$0")"

Replay/run.sh
Soak/run.sh
if [ "${1:-}" = long ]; then
    INTO=walk CFLAGS=-O2 Walk/run.sh 10000000
else
    Walk/run.sh 80000
fi
