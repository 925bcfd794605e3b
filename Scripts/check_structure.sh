#!/bin/sh
# Usage: check_structure.sh ROOT LIBRARY
# Fails if a folder includes one that it may not, two sources share a name, or the library exports an unprefixed name.
set -eu
library=$(cd "$(dirname "$2")" && pwd)/$(basename "$2")
cd "$1"

# Each folder of Engine/ may use those before it. The public headers and the game use none of them.
order="Core Image Animation Formats Render Audio Scene App Editor Cli"

forbid() {
    [ -d "$1" ] || return 0
    pattern=$(echo "$2 \\.\\. Engine" | xargs | tr ' ' '|' | sed 's/\.\./\\.\\./')
    grep -rnE "^ *# *include *[\"<]($pattern)/" "$1" | sed "s|\$|: $1 may not include that|"
}

problems() {
    forbid Engine/Include "$order"
    forbid Game "$order"
    later=$order
    for folder in $order; do
        later=${later#*"$folder"}
        forbid "Engine/$folder" "$later"
    done

    # premake4 names an object after its source's base name alone.
    for project in Engine Tests; do
        find "$project" -name '*.c' | sed 's|.*/||' | sort | uniq -d | sed "s|\$|: two files in $project have this name|"
    done

    nm -g --defined-only "$library" | awk 'NF == 3 && $3 !~ /^_?(FB|fb)_/ { print $3 ": exported without the prefix FB_ or fb_" }'
}

found=$(problems)
[ -z "$found" ] || { echo "$found" >&2 && exit 1; }
