#!/bin/sh
# Usage: [INTO=folder] [CC=compiler] [CXX=compiler] [PREMAKE_OPTION=--flag] [STRICT=1] build.sh CONFIGURATION [PROJECT...]
# Generates makefiles from premake5.lua, under Build/, and builds those projects or all of them.
# STRICT makes warnings errors. Other builds go on to use its objects.
set -eu
cd "$(dirname "$0")/.."

# Under `sudo make install`, what root built in someone's checkout would be in the way of their next build.
if [ "$(id -u)" -eq 0 ] && [ "${SUDO_UID:-0}" -ne 0 ] && [ -n "$(find . -maxdepth 0 -user "$SUDO_UID")" ]; then
    exec sudo -u "#$SUDO_UID" Scripts/build.sh "$@"
fi

configuration=$1
shift
home=Build/${INTO:-default}
premake=$(command -v premake5 || command -v premake4)

# The generated makefiles notice neither changed flags nor a source file that has gone, nor a library's coming.
description=$( (echo "${premake##*/} ${PREMAKE_OPTION:+$PREMAKE_OPTION }${CC:-} ${CXX:-} ${CFLAGS:-} ${CXXFLAGS:-}" && cat ./*.lua Scripts/*.lua) | cksum)
sources=$(find Engine Examples Game Tests -name '*.c' -o -name '*.cpp' | sort | cksum)
! echo '#include <chipmunk/chipmunk.h>' | cc -E - >/dev/null 2>&1 || description="$description, with Chipmunk"
pkg-config --exists imgui || sources="$sources, without the editor"
[ "$(cat "$home/description" 2>/dev/null)" = "$description" ] || rm -rf "$home"
if [ "$(cat "$home/sources" 2>/dev/null)" != "$sources" ]; then
    rm -f "$home"/*/lib*.a
    [ -n "${INTO:-}" ] || rm -f Build/lib/lib*.a
    output=$("$premake" --file=premake5.lua ${INTO:+"--into=$INTO"} ${PREMAKE_OPTION:+"$PREMAKE_OPTION"} gmake 2>&1) ||
        { echo "$output" >&2 && exit 1; }
    echo "$description" >"$home/description"
    echo "$sources" >"$home/sources"
fi

# With these, a game from this checkout's `flipbook new` builds before anything is installed.
[ -n "${INTO:-}" ] || Scripts/write_pkg_config.sh Build/lib/pkgconfig "$PWD" Engine/Include Build/lib Shipping

# What has been compiled since the last strict build may have had warnings.
if [ -n "${STRICT:-}" ]; then
    [ -f "$home/last-strict-build" ] || touch -t 198001010000 "$home/last-strict-build"
    find "$home" -name '*.o' -newer "$home/last-strict-build" -delete
    export CFLAGS="${CFLAGS:-} -Werror" CXXFLAGS="${CXXFLAGS:-} -Werror"
fi
MAKEFLAGS='' make --no-print-directory -C "$home" -j"$(getconf _NPROCESSORS_ONLN)" config="$configuration" "$@"
[ -z "${STRICT:-}" ] || touch "$home/last-strict-build"
