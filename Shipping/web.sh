# shellcheck shell=sh disable=SC2034,SC2154 # ship.sh shares its variables.
# For ship.sh: a page, and the game as WebAssembly.

OLDEST_EMSCRIPTEN=4

has_own_emscripten() {
    command -v emcc >/dev/null || return 1
    version=$(emcc -dumpversion)
    [ "${version%%.*}" -lt $OLDEST_EMSCRIPTEN ] || return 0
    echo "Passing over $(command -v emcc), which is version $version. Flipbook needs $OLDEST_EMSCRIPTEN.0 or later." >&2
    return 1
}

# install_from_conda_forge PREFIX PACKAGE
install_from_conda_forge() {
    rm -rf "$1"
    micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "$2" >&2 ||
        fail "micromamba could not install $2. Try again, or put the emcc of an emsdk on PATH."
}

# Puts a working emcc on PATH: the user's own, or else conda-forge's, which is kept in the folder $1.
use_emscripten() {
    ! has_own_emscripten || return 0
    if [ ! -f "$1/complete" ]; then
        command -v micromamba >/dev/null ||
            fail "A build for the web needs emscripten $OLDEST_EMSCRIPTEN.0 or later." \
                "Put the emcc of an emsdk on PATH, or install micromamba, with which Flipbook fetches conda-forge's:" \
                "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
        echo "Installing conda-forge's emscripten into $1 (470 MB to download, 2 GB on disk)"
        install_from_conda_forge "$1/emscripten" emscripten=4.0.9
        # That package asks for a binaryen that is too old for it.
        install_from_conda_forge "$1/binaryen" binaryen=121
        touch "$1/complete"
    fi
    export PATH="$1/emscripten/bin:$PATH" EM_BINARYEN_ROOT="$1/binaryen"
}

find_compiler() {
    use_emscripten "$cache/tools"
    llvm=$(em-config LLVM_ROOT)
    # Starting emcc takes longer than compiling a small file does, so its clang is called directly.
    compiler=emcc compile="'$llvm/clang' $(emcc --cflags -Wno-version-check)" archiver="'$llvm/llvm-ar'"
}

# Asyncify lets a function stop, and go on when the browser calls back. It makes code larger and slower, so it is given
# only to the game's own functions, and to those that call a wait directly. See Web/browser.c.
link_game() {
    "$llvm/llvm-nm" --defined-only "$work"/objects/*.o | awk '$2 ~ /^[tT]$/ { print $3 }' |
        sed 's/^__main_argc_argv$/main/' | sort -u >"$work/functions"
    wrapped=$(sed -n 's/.*__wrap_\([A-Za-z_]*\)(.*/-Wl,--wrap=\1/p' "$here/Web/browser.c" | sort -u)
    mv "$out/Assets" "$work"
    # shellcheck disable=SC2016,SC2086 # One word a flag, and the dollars are emscripten's.
    emcc -O1 -Wno-version-check -I"$built/Engine/Include" -I"$built/Engine" -isystem "$built/include" \
        "$here/Web/browser.c" "$work"/objects/*.o -o "$out/game.js" --preload-file "$work/Assets@/Assets" $wrapped \
        -sASYNCIFY -sASYNCIFY_IGNORE_INDIRECT -sASYNCIFY_ADD="@$work/functions" -sASYNCIFY_STACK_SIZE=65536 \
        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sEXIT_RUNTIME -sENVIRONMENT=web -sGL_ENABLE_GET_PROC_ADDRESS \
        -sASSERTIONS=0 -sEXPORTED_RUNTIME_METHODS=Asyncify,createContext,ENV,FS \
        '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall' -L"$built/lib" ${LDFLAGS:-} $LIBRARIES \
        2>"$work/log" || fail "$(cat "$work/log")"
    # The linker drops a function that the game never calls, which Asyncify then looks for in vain.
    grep -vE 'Asyncify addlist contained a non-existing|^[a-z_]*:INFO:' "$work/log" >&2 || true
    sed "s/@NAME@/$name/" "$here/Web/index.html" >"$out/index.html"
    cp "$here/Web/page.js" "$out"
}

add_runtime_notices() {
    emscripten=$(em-config EMSCRIPTEN_ROOT)
    add_notice emscripten "$emscripten/LICENSE"
    add_notice musl "$emscripten/system/lib/libc/musl/COPYRIGHT"
}
