#!/bin/sh
# Runs the cmocka tests with counters, and fails if they reach too few of the engine's lines.
# The editor's panels are left out: the end-to-end tests drive those, through a window.
set -eu
cd "$(dirname "$0")/.."

INTO=coverage CC=gcc CXX=g++ CFLAGS=--coverage CXXFLAGS=--coverage LDFLAGS=--coverage \
    Scripts/build.sh debug flipbook-tests flipbook >/dev/null
find Build/coverage -name '*.gcda' -delete
Tests/Unit/run.sh Build/coverage/Debug/flipbook-tests

mkdir -p Build/coverage/report
gcovr --root . --filter Engine/ --exclude Engine/Editor/Panels/ -j "$(getconf _NPROCESSORS_ONLN)" \
    --html-details Build/coverage/report/index.html --txt --fail-under-line 90 Build/coverage/obj
echo "Each file's lines are in Build/coverage/report/index.html"
