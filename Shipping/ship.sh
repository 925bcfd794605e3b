#!/bin/sh
# Usage: [CFLAGS=flags] [LDFLAGS=flags] [JOBS=count] ship.sh web|windows|linux NAME FOLDER ASSETS SOURCE.c...
# Builds a game for its players, as FOLDER/NAME-TARGET and a zip of that. See Docs/shipping.md.
set -eu

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

[ $# -ge 5 ] || fail "$(sed -n 's/^# Usage/Usage/p' "$0")"
target=$1 name=$2 folder=$3 assets=$4
shift 4
case $target in
web | windows | linux) ;;
*) fail "\"$target\" is not a target. They are web, windows and linux." ;;
esac
case $name in
"" | [.-]* | *[!A-Za-z0-9._-]* | [Aa]ssets | [Ll]icences)
    fail "\"$name\" cannot name the game's program. Give another NAME, of letters, digits, dots, dashes and underscores."
    ;;
esac
[ -d "$assets" ] || fail "$assets is not a folder. It should hold the game's assets."

here=$(cd "$(dirname "$0")" && pwd)
root=${here%/*}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/flipbook
built=$cache/$target
product=$name-$target

PACKAGES="libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf freetype libwebp libpng1.6 zlib giflib jansson expat"
# By their files' names, since emcc takes -lSDL2_mixer as a request to download its own.
# shellcheck disable=SC2034 # The target's file links with them.
LIBRARIES="$(printf -- '-l:lib%s.a ' flipbook SDL2_image SDL2_mixer SDL2_ttf SDL2 freetype webp png z gif jansson expat)-lm"

# The target's file defines link_game, add_runtime_notices and find_compiler, which sets these.
compiler='' compile='' archiver=''
# shellcheck source=/dev/null
. "$here/$target.sh"

# mirror FROM TO: copies the files that standard input lists, but only those whose content differs, and removes all
# others. make then compiles only what differs from the last build, whichever checkout or install that was of.
mirror() {
    sort >"$work/wanted"
    mkdir -p "$2"
    (cd "$2" && find . -type f | sort | comm -23 - "$work/wanted" | xargs -r rm)
    (cd "$1" && xargs cksum <"$work/wanted") >"$work/new"
    (cd "$2" && find . -type f -exec cksum {} +) >"$work/old"
    grep -vxFf "$work/old" "$work/new" | while read -r _ _ path; do
        mkdir -p "$2/${path%/*}"
        cp "$1/$path" "$2/$path"
    done
}

build_libraries() {
    # shellcheck disable=SC2086 # One word a package.
    "$here/get_sources.sh" "$cache/sources" $PACKAGES
    made_of=$("$root/Scripts/version.sh" && "$compiler" -dumpversion && cksum <"$here/libraries.mk" &&
        cd "$cache/sources" && cat ./*/.version)
    if [ "$(cat "$built/made-of" 2>/dev/null)" != "$made_of" ]; then
        echo "Building the engine and its libraries for $target, once, in $built (a few minutes, under 100 MB)"
        rm -rf "$built"
        mkdir -p "$built"
        ln -s ../sources "$built/sources"
        echo "$made_of" >"$built/made-of"
    fi
    (cd "$root/Engine" && find . -name '*.[ch]' ! -path './Editor/*' ! -path './Cli/*') |
        mirror "$root/Engine" "$built/Engine"
    (cd "$here/Config" && find . -name '*.h') | mirror "$here/Config" "$built/Config"
    MAKEFLAGS='' make -s --no-print-directory -C "$built" -f "$here/libraries.mk" \
        -j"${JOBS:-$(getconf _NPROCESSORS_ONLN)}" TARGET="$target" COMPILE="$compile" AR="$archiver"
}

# Into $work/objects. Numbered, since files in different folders may share a name.
compile_game() {
    mkdir "$work/objects" "$work/include"
    # What the system's SDL gives a game while it is being made: <SDL2/SDL.h>, and by its flags M_PI, strdup and their like.
    ln -s "$built/include" "$work/include/SDL2"
    dialect="-std=c11 -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=600"
    count=0
    for source in "$@"; do
        [ -f "$source" ] || fail "$source is not a file. It should be one of the game's C files."
        count=$((count + 1))
        eval "$compile $dialect -O2 -ffp-contract=off -DFOR_PLAYERS -DSDL_DISABLE_IMMINTRIN_H ${CFLAGS:-}" \
            '-I"$built/Engine/Include" -isystem "$built/include" -isystem "$work/include"' \
            '-c "$source" -o "$work/objects/$count-${source##*/}.o"'
    done
}

# All but what the engine cannot read: hidden files, backups, the folder Source, and the files of art and music programs.
copy_assets() {
    unread='~|\.(bak|blend[0-9]*|aup3?|flp|kra|mmpz?|piskel|procreate|ps[bd]|pxo|pyxel|tiled-(project|session)|xcf)'
    cp -RL "$assets" "$1"
    chmod -R u+w,go+rX "$1"
    rm -rf "$1/Source"
    find "$1" -regextype posix-extended -mindepth 1 \( -name '.*' -o -iregex ".*($unread)" \) -prune -exec rm -rf {} +
}

# The maker's SDL_mixer plays these, and goes by their content. Opus, above all, is often called .ogg.
warn_of_sounds() {
    (
        cd "$out/Assets"
        find . -type f | grep -iE '\.(flac|it|midi?|mod|opus|s3m|xm)$' || true
        find . -type f | grep -iE '\.(mp3|og[ag]|wav)$' | while IFS= read -r path; do
            ! head -c 41 "$path" | grep -aqE 'OpusHead|fLaC' || echo "$path"
        done
    ) | while IFS= read -r path; do
        echo "Warning: $assets/${path#./} will not play. Convert it to WAV, Ogg Vorbis or MP3." >&2
    done
}

# The copy is away from the game's folder, so what it names outside itself is not found.
check_assets() {
    flipbook=$root/Build/bin/flipbook
    [ -x "$flipbook" ] || flipbook=$root/../../bin/flipbook
    problems=$(cd "$out" && "$flipbook" check Assets 2>&1) && return
    "$flipbook" check "$assets" >"$work/log" 2>&1 &&
        fail "$problems" "Players would lack those files. Move them into $assets, outside $assets/Source."
    printf '%s\n' "$problems" "Warning: the assets have errors. If the game uses those files, it will fail." >&2
}

# add_notice NAME FILE...
add_notice() {
    notice=$out/Licences/$1.txt
    shift
    cat "$@" >"$notice" || fail "The zip would lack a licence notice, so none was written."
}

add_notices() {
    mkdir "$out/Licences"
    for package in $PACKAGES; do
        add_notice "$package" "$cache/sources/$package/debian/copyright"
    done
    # FreeType's licence asks for this credit.
    echo "This program is based in part on the work of the FreeType Team." >>"$out/Licences/freetype.txt"
    add_runtime_notices
}

# A page must be at the top of its zip. A program comes in a folder, so that unpacking scatters nothing.
# zip itself would not mark names as UTF-8.
pack() {
    if [ "$target" = web ]; then
        python3 -m zipfile -c "$work/$product.zip" "$out"/*
    else
        python3 -m zipfile -c "$work/$product.zip" "$out"
    fi
    mkdir -p "$folder"
    rm -rf "${folder:?}/$product"
    mv "$out" "$work/$product.zip" "$folder"
    echo "Wrote $folder/$product.zip ($(($(wc -c <"$folder/$product.zip") / 1000)) kB)"
}

umask 022
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' HUP INT TERM
out=$work/$product
mkdir -p "$out" "$cache"
"$root/Scripts/need_packages.sh" ship

# One build at a time, as all share the cache.
exec 9>"$cache/lock"
flock -n 9 || { echo "Waiting for another build that is using $cache" && flock 9; }

find_compiler
build_libraries
compile_game "$@"
copy_assets "$out/Assets"
check_assets
warn_of_sounds
link_game
add_notices
pack
