# shellcheck shell=sh disable=SC2034,SC2154 # ship.sh shares its variables.
# For ship.sh: one .exe, which needs only Windows' own DLLs.

MINGW=x86_64-w64-mingw32
WINDOWS_LIBRARIES="-ldinput8 -ldxguid -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -lshell32 -luuid -lversion -lwinmm"

find_compiler() {
    "$root/Scripts/need_packages.sh" ship-windows
    # MinGW's headers would bring every x86 intrinsic into each file, which takes most of the time to compile.
    few_intrinsics="-D_X86INTRIN_H_INCLUDED -DSDL_DISABLE_IMMINTRIN_H -include pmmintrin.h"
    compiler=$MINGW-gcc compile="$MINGW-gcc -D_WIN32_WINNT=0x0A00 $few_intrinsics" archiver=$MINGW-ar
}

check_names() {
    names=$(cd "$out" && find Assets | sort -f)
    wrong=$(
        printf '%s\n' "$names" | uniq -Di
        printf '%s\n' "$names" | grep -iE '[\\:*?"<>|]|[. ]$|/(aux|con|nul|prn|com[1-9]|lpt[1-9])(\.[^/]*)?$' || true
    )
    [ -z "$wrong" ] || fail "$wrong" "Windows cannot hold those names, or tell them apart. Rename them."
}

link_game() {
    check_names
    (cd "$here/Windows" && $MINGW-windres game.rc "$work/objects/resources.o")
    # shellcheck disable=SC2086 # One word a flag.
    $compile -O2 -static -s -mwindows -Wl,--wrap=SDL_main -I"$built/Engine/Include" -isystem "$built/include" \
        "$here/Windows/error_box.c" "$work"/objects/*.o -o "$out/$name.exe" \
        -L"$built/lib" ${LDFLAGS:-} -lmingw32 -lSDL2main $LIBRARIES $WINDOWS_LIBRARIES
}

add_runtime_notices() {
    add_notice mingw-w64 /usr/share/doc/mingw-w64-common/copyright
}
