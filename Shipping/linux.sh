# shellcheck shell=sh disable=SC2034,SC2154 # ship.sh shares its variables.
# For ship.sh: one program, which needs only the C library.

find_compiler() {
    [ "$(uname)" = Linux ] || fail "A build for Linux must be made on Linux."
    "$root/Scripts/need_packages.sh" ship-linux
    compiler=cc compile=cc archiver=ar
}

link_game() {
    # shellcheck disable=SC2086 # One word a flag.
    cc -s -Wl,--gc-sections "$work"/objects/*.o -o "$out/$name" -L"$built/lib" ${LDFLAGS:-} $LIBRARIES -ldl -pthread
    glibc=$(objdump -p "$out/$name" | sed -n 's/.* GLIBC_\([0-9.]*\)$/\1/p' | sort -V | tail -n 1)
    echo "It runs on $(uname -m), with glibc $glibc or later."
    others=$(objdump -p "$out/$name" | awk '$1 == "NEEDED" && $2 !~ /^(lib(c|m|dl|pthread|rt)\.so|ld-linux)/ { print $2 }' | xargs)
    [ -z "$others" ] || echo "Warning: players must also have $others. Link a static library in its place." >&2
}

# The C library is the player's own.
add_runtime_notices() {
    :
}
