#!/bin/sh
# Usage: run.sh [-k TEXT]. Builds games for each target, and plays them. Screenshots are left in Build/ShipTest.
set -eu
cd "$(dirname "$0")"
PYTHONPATH=../EndToEnd exec ../../Scripts/python.sh -m pytest -p no:cacheprovider -v --tb=short "$@"
