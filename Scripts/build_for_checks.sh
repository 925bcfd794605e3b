#!/bin/sh
# Usage: [STRICT=1] build_for_checks.sh
# Builds every program once: with the sanitizers if that is how it is run, and otherwise for release.
set -eu
cd "$(dirname "$0")/.."

Scripts/build.sh sanitize flipbook-tests proof-walk proof-replay
# shellcheck disable=SC2046 # One word a project.
Scripts/build.sh release $(sed -n 's/^PROJECTS := //p' Build/default/Makefile | xargs -n 1 | grep -vxE 'flipbook-tests|proof-walk')
