#!/bin/sh
# Usage: check_structure.sh ROOT LIBRARY [EDITOR_LIBRARY]
# Fails if a folder includes one that it may not, two sources share a name, a library exports an unprefixed name,
# or C++ has spread beyond the folder that wraps ImGui.
set -eu
library=$(cd "$(dirname "$2")" && pwd)/$(basename "$2")
editor_library=${3:+$(cd "$(dirname "$3")" && pwd)/$(basename "$3")}
cd "$1"

# Each folder of Engine/ may use those before it. The public headers, the game and the examples use none of them.
order="Core Image Audio Assets Animation Formats Render Scene App Editor Cli"

forbid() {
    [ -d "$1" ] || return 0
    pattern=$(echo "$2 \\.\\. Engine" | xargs | tr ' ' '|' | sed 's/\.\./\\.\\./')
    grep -rnE "^ *# *include *[\"<]($pattern)/" "$1" | sed "s|\$|: $1 may not include that|"
}

problems() {
    forbid Engine/Include "$order"
    forbid Game "$order"
    forbid Examples "$order"
    later=$order
    for folder in $order; do
        later=${later#*"$folder"}
        forbid "Engine/$folder" "$later"
    done

    # premake4 names an object after its source's base name alone.
    for project in Engine Tests; do
        find "$project" -name '*.c' -o -name '*.cpp' | sed 's|.*/||; s|pp$||' | sort | uniq -d |
            sed "s|\$|: two files in $project have this name|"
    done

    grep -rnE --include='*.[ch]' '^ *# *include *["<](imgui|.*\.hpp)' Engine | sed 's|$|: C may not include that|'
    find Engine -name '*.[ch]pp' ! -path 'Engine/Editor/Ui/*' | sed 's|$|: C++ belongs in Engine/Editor/Ui|'

    # Weak symbols are ImGui's own inline functions, which the linker merges.
    nm -g --defined-only "$library" ${editor_library:+"$editor_library"} |
        awk 'NF == 3 && $2 !~ /[WV]/ && $3 !~ /^_?(FB|fb)_/ { print $3 ": exported without the prefix FB_ or fb_" }'
}

found=$(problems)
[ -z "$found" ] || { echo "$found" >&2 && exit 1; }
