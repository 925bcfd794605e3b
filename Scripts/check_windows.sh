#!/bin/sh
# Usage: check_windows.sh [FILE...]
# Compiles those C files, or all that Windows builds, with MinGW and our warnings as errors. Nothing is linked or run.
set -eu
cd "$(dirname "$0")/.."

# MinGW has none of our packages. This system's headers serve, once SDL's no longer describes this system.
headers=Build/check_windows
rm -rf "$headers"
mkdir -p "$headers"
cp "$(pkg-config --variable=includedir sdl2)"/SDL2/*.h "$headers"
# shellcheck disable=SC2046 # One word a flag, or a path.
cp $(printf '#include <%s.h>\n' jansson expat png zlib gif_lib |
    cc $(pkg-config --cflags jansson expat libpng zlib) -M -xc - |
    grep -oE '[^ ]*/(jansson|jansson_config|expat|expat_external|png|pngconf|pnglibconf|zlib|zconf|gif_lib)\.h') "$headers"
cat >"$headers/SDL_config.h" <<'END'
#include "SDL_platform.h"
#define STDC_HEADERS 1
#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define HAVE_STRING_H 1
#define HAVE_MATH_H 1
END
# SDL.h would bring every x86 intrinsic into each file.
: >"$headers/intrin.h"

# Microsoft's C has neither max_align_t nor [static n], and fopen and its like do not take UTF-8 on Windows.
unportable='max_align_t[^ ]|\[static |(^|[^_.>[:alnum:]])(fopen|remove|rename|json_load_file|json_dump_file)\('
[ $# -gt 0 ] || set -- Engine Examples Game Template
if grep -rnE --include='*.[ch]' --exclude='platform*.[ch]' "$unportable" "$@" >&2; then
    echo "Those lines would fail on Windows: see Engine/Core/platform.h and memory.h" >&2
    exit 1
fi

warnings="$(Scripts/warning_flags.sh) -Wno-float-conversion" # MinGW's own isfinite sets that off
# shellcheck disable=SC2086 # One word a flag.
find "$@" -name '*.c' -print0 | xargs -0 -n 20 -P "$(getconf _NPROCESSORS_ONLN)" \
    x86_64-w64-mingw32-gcc -std=c11 -fsyntax-only -Werror $warnings \
    -DSDL_DISABLE_IMMINTRIN_H -IEngine/Include -IEngine -ITemplate/Common -isystem "$headers"
