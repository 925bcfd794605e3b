#!/bin/sh
# Usage: run.sh [long]. Docs/reliability.md says what each of these proves.
set -eu
cd "$(dirname "$0")"

calls=100000
[ "${1:-}" != long ] || calls=10000000

Replay/run.sh
Soak/run.sh
Walk/run.sh "$calls"
