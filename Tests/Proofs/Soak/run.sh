#!/bin/sh
# Runs the hour of play on a copy of the game's assets.
set -eu
cd "$(dirname "$0")/../../.."

Scripts/build.sh release proof-soak >/dev/null
assets=$(mktemp -d)
trap 'rm -rf "$assets"' EXIT
cp -R Assets/Banks Assets/Images Assets/Sounds "$assets"
Build/bin/proof-soak "$assets"
