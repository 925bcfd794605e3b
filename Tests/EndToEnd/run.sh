#!/bin/sh
# Usage: run.sh [-k TEXT]. Tests the built programs from outside, as their users meet them.
set -eu
cd "$(dirname "$0")"

# All is built first, so that the tests that call make find nothing to do, and can run side by side.
../../Scripts/build_for_checks.sh >/dev/null

# They spend much of their time in waiting for a window, so there are more of them at once than there are cores.
exec ../../Scripts/python.sh -m pytest -p no:cacheprovider -q -rs --tb=short \
    --numprocesses $(($(getconf _NPROCESSORS_ONLN) * 2)) --maxprocesses 8 "$@"
