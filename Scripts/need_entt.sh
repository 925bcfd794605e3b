#!/bin/sh
# The benchmark's EnTT rows use the user's own install, or else conda-forge's package, under Build/.
set -eu
cd "$(dirname "$0")/.."

echo '#include <entt/config/version.h>' | c++ -isystem Build/entt/include -x c++ -E - >/dev/null 2>&1 && exit
if command -v micromamba >/dev/null && micromamba create -y -q -p "$PWD/Build/entt" -c conda-forge entt=3.16; then
    # It may have been compiled without.
    find Build -name entt_side.o -delete
else
    echo "EnTT is not installed, and micromamba could not install it, so its rows will be skipped." >&2
fi
