#!/bin/sh
# Usage: lint.sh [sources | builds | reformat | tidy FILE...]
# Every static check, on all code, tests too. The arguments run one part: the checks that need no build, those that do,
# clang-format in place, or clang-tidy.
set -eu
cd "$(dirname "$0")/.."

list() {
    find .ci Assets Engine Examples Game Scripts Shipping Template Tests -type f -name "$1" | sort
}

list_code() {
    list '*.[ch]' && list '*.[ch]pp'
}

# Only a build for the web has emscripten, so the little that Shipping/Web uses of it is declared here.
write_emscripten_header() {
    mkdir -p Build/lint
    cat >Build/lint/emscripten.h <<'END'
#define EM_JS(Type, name, parameters, ...) Type name parameters;
#define EM_ASYNC_JS EM_JS
void emscripten_sleep(unsigned milliseconds);
END
}

tidy() {
    write_emscripten_header
    flags=$(pkg-config --cflags imgui sdl2 SDL2_image SDL2_ttf SDL2_mixer jansson expat libpng cmocka |
        sed -E 's/(^| )-I/ -isystem/g')
    # clang-tidy is clang's front end, so it gives clang's warnings too, and spares a whole build.
    warnings=$(Scripts/warning_flags.sh)
    # shellcheck disable=SC2016 # The inner shell expands these.
    FLAGS="$warnings -DSDL_DISABLE_IMMINTRIN_H -DIMGUI_DISABLE_SSE -IEngine/Include -IEngine -ITests -IGame -ITemplate/Common -ITemplate/Platformer -isystemBuild/lint $flags" \
        xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c \
        'case $0 in *.cpp) standard=c++17 ;; *) standard=c11 ;; esac
        output=$(clang-tidy --quiet "$0" -- -std=$standard $FLAGS 2>&1) || { echo "$output"; exit 1; }'
}

check_sources() {
    echo "== clang-format"
    list_code | xargs clang-format --dry-run --Werror

    echo "== shellcheck, flake8, mypy"
    list '*.sh' | xargs shellcheck .ci/run
    list '*.py' | xargs Scripts/python.sh -m flake8 --max-line-length 120
    Scripts/python.sh -m mypy --strict --ignore-missing-imports --cache-dir Build/mypy --no-error-summary Assets/Source Shipping

    echo "== MinGW"
    Scripts/check_windows.sh

    echo "== clang-tidy, and clang's warnings as errors"
    (list '*.c' && list '*.cpp') | tidy
    echo "Lint found nothing in the sources."
}

check_builds() {
    echo "== warnings as errors"
    STRICT=1 Scripts/build_for_checks.sh >/dev/null

    echo "== structure"
    Scripts/check_structure.sh . Build/lib/libflipbook.a Build/lib/libflipbook-editor.a
    echo "Lint found nothing in the builds."
}

case ${1:-} in
"")
    check_sources
    check_builds
    ;;
sources) check_sources ;;
builds) check_builds ;;
reformat) list_code | xargs clang-format -i ;;
tidy) shift && echo "$@" | tidy ;;
*) sed -n 's/^# Usage/Usage/p' Scripts/lint.sh >&2 && exit 2 ;;
esac
