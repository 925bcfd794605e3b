#!/bin/sh
# Usage: lint.sh [reformat | tidy FILE...]
# Every static check, on all code, tests too. The arguments run one part: clang-format in place, or clang-tidy.
set -eu
cd "$(dirname "$0")/.."

list() {
    find .ci Assets Engine Examples Game Scripts Template Tests -type f -name "$1" | sort
}

list_code() {
    list '*.[ch]' && list '*.[ch]pp'
}

tidy() {
    flags=$(pkg-config --cflags imgui sdl2 SDL2_image SDL2_ttf SDL2_mixer jansson libpng cmocka | sed -E 's/(^| )-I/ -isystem/g')
    # clang-tidy is clang's front end, so it gives clang's warnings too, and spares a whole build.
    warnings=$(Scripts/warning_flags.sh)
    # shellcheck disable=SC2016 # The inner shell expands these.
    FLAGS="$warnings -DSDL_DISABLE_IMMINTRIN_H -IEngine/Include -IEngine -ITests -IGame $flags" \
        xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c \
        'case $0 in *.cpp) standard=c++17 ;; *) standard=c11 ;; esac
        output=$(clang-tidy --quiet "$0" -- -std=$standard $FLAGS 2>&1) || { echo "$output"; exit 1; }'
}

case ${1:-} in
reformat) list_code | xargs clang-format -i && exit ;;
tidy) shift && echo "$@" | tidy && exit ;;
esac
[ $# -eq 0 ] || exit 1

echo "== clang-format"
list_code | xargs clang-format --dry-run --Werror

echo "== shellcheck, flake8, mypy"
list '*.sh' | xargs shellcheck .ci/run
list '*.py' | xargs Scripts/python.sh -m flake8 --max-line-length 120
for folder in $(list '*.py' | sed 's|/[^/]*$||' | sort -u); do
    MYPYPATH=Tests/EndToEnd Scripts/python.sh -m mypy \
        --strict --ignore-missing-imports --cache-dir Build/mypy --no-error-summary "$folder"
done

echo "== warnings as errors, under gcc"
INTO=gcc CC=gcc CXX=g++ CFLAGS=-Werror CXXFLAGS=-Werror Scripts/build.sh release >/dev/null

echo "== MinGW"
Scripts/check_windows.sh

echo "== structure"
Scripts/check_structure.sh . Build/gcc/Release/libflipbook.a Build/gcc/Release/libflipbook-editor.a

echo "== clang-tidy, and clang's warnings as errors"
(list '*.c' && list '*.cpp') | tidy
echo "Lint found nothing."
