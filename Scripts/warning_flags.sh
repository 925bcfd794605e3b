#!/bin/sh
# Prints the warnings that premake5.lua turns on, for the checks that call a compiler themselves.
set -eu
grep -o '"-W[^"]*"' "$(dirname "$0")/../premake5.lua" | grep -v -- -Wno- | xargs echo -Wall -Wextra
