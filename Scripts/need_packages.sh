#!/bin/sh
# Usage: need_packages.sh GROUP...
# Installs what those groups lack through apt. On other systems it names what is missing, and how to get it.
# Libraries that are too old for the engine are named too, before anything is compiled.
# With apt, build brings editor too. Elsewhere Dear ImGui may not be packaged, so a build goes on without it.
set -eu

# group | how to tell that it is there | apt | brew | dnf | pacman. A dash: that system needs or has no package.
requirements() {
    cat <<'END'
build|command cc|gcc|gcc|gcc|gcc
build|header stdio.h|libc6-dev|-|glibc-devel|glibc
build|command pkg-config|pkg-config|pkg-config|pkgconf|pkgconf
build|command premake5 premake4|premake4|premake|premake|premake
build|library sdl2|libsdl2-dev|sdl2|SDL2-devel|sdl2
build|library SDL2_image|libsdl2-image-dev|sdl2_image|SDL2_image-devel|sdl2_image
build|library SDL2_ttf|libsdl2-ttf-dev|sdl2_ttf|SDL2_ttf-devel|sdl2_ttf
build|library SDL2_mixer|libsdl2-mixer-dev|sdl2_mixer|SDL2_mixer-devel|sdl2_mixer
build|library jansson|libjansson-dev|jansson|jansson-devel|jansson
build|library expat|libexpat1-dev|expat|expat-devel|expat
build|library libpng|libpng-dev|libpng|libpng-devel|libpng
build|library zlib|zlib1g-dev|zlib|zlib-devel|zlib
build|header gif_lib.h|libgif-dev|giflib|giflib-devel|giflib
build|library cmocka|libcmocka-dev|cmocka|libcmocka-devel|cmocka
build|command c++|g++|gcc|gcc-c++|gcc
editor|library imgui|libimgui-dev|-|imgui-devel|-
editor|library imgui|libstb-dev|-|stb-devel|-
test|file de_DE /usr/share/i18n|locales|-|glibc-locale-source|glibc
test|command Xvfb|xvfb|-|xorg-x11-server-Xvfb|xorg-server-xvfb
test|command xdotool|xdotool|xdotool|xdotool|xdotool
test|python PIL|python3-pil|pillow|python3-pillow|python-pillow
test|python xdist|python3-pytest-xdist|-|python3-pytest-xdist|python-pytest-xdist
test|command git|git|git|git|git
test|file DejaVuSans.ttf /usr/share/fonts|fonts-dejavu-core|-|dejavu-sans-fonts|ttf-dejavu
test|file swrast_dri.so /usr/lib /usr/lib64|libgl1-mesa-dri|-|mesa-dri-drivers|mesa
test|file libEGL_mesa.so.0 /usr/lib /usr/lib64|libegl-mesa0|-|mesa-libEGL|mesa
test|command cmake|cmake|cmake|cmake|cmake
test|command groff|groff-base|groff|groff-base|groff
test|command dpkg-shlibdeps|dpkg-dev|-|-|-
proofs|command clang|clang|llvm|clang|clang
package|command dpkg-shlibdeps|dpkg-dev|dpkg|dpkg-dev|dpkg
ship|command python3|python3|python|python3|python
ship|command flock|util-linux|flock|util-linux-core|util-linux
ship|command dpkg-source|dpkg-dev|-|dpkg-dev|dpkg
ship-linux|command cc|gcc|gcc|gcc|gcc
ship-linux|command c++|g++|gcc|gcc-c++|gcc
ship-linux|command cmake|cmake|cmake|cmake|cmake
ship-linux|library sdl2|libsdl2-dev|sdl2|SDL2-devel|sdl2
ship-windows|command x86_64-w64-mingw32-gcc|gcc-mingw-w64-x86-64-win32|mingw-w64|mingw64-gcc|mingw-w64-gcc
ship-test|command chromium|chromium|chromium|chromium|chromium
ship-test|command chromedriver|chromium-driver|chromedriver|chromedriver|chromium
ship-test|command wine|wine|wine-stable|wine|wine
ship-test|command wine|wine64|-|-|-
ship-test|command unzip|unzip|unzip|unzip|unzip
ship-test|command bwrap|bubblewrap|-|bubblewrap|bubblewrap
ship-test|command oggenc|vorbis-tools|vorbis-tools|vorbis-tools|vorbis-tools
ship-test|command lame|lame|lame|lame|lame
coverage|command gcovr|gcovr|gcovr|gcovr|gcovr
fuzz|command clang|clang|llvm|clang|clang
fuzz|file libclang_rt.fuzzer* /usr/lib/llvm* /usr/lib/clang /usr/lib64/clang|libclang-rt-dev|-|compiler-rt|compiler-rt
lint|command clang|clang|llvm|clang|clang
lint|command clang-format|clang-format|clang-format|clang-tools-extra|clang
lint|command clang-tidy|clang-tidy|llvm|clang-tools-extra|clang
lint|command x86_64-w64-mingw32-gcc|gcc-mingw-w64-x86-64-win32|mingw-w64|mingw64-gcc|mingw-w64-gcc
lint|command shellcheck|shellcheck|shellcheck|ShellCheck|shellcheck
lint|python flake8|flake8|flake8|python3-flake8|flake8
lint|python mypy|mypy|mypy|python3-mypy|mypy
END
}

is_present() {
    kind=$1 name=$2
    shift 2
    case $kind in
    command) command -v "$name" || { [ $# -gt 0 ] && command -v "$1"; } ;;
    library) pkg-config --exists "$name" ;;
    header) echo "#include <$name>" | cc ${homebrew:+-idirafter "$homebrew/include"} -E - ;;
    python) "$(dirname "$0")/python.sh" -c "import $name" ;;
    file) find "$@" -name "$name" | grep -q . ;;
    esac >/dev/null 2>&1
}

is_wanted() {
    case " $groups " in *" $1 "*) ;; *) return 1 ;; esac
}

# The missing packages of the wanted groups, from one column of the table.
missing() {
    requirements | while IFS= read -r row; do
        is_wanted "${row%%|*}" || continue
        # shellcheck disable=SC2046 # The test is a kind and its arguments.
        is_present $(echo "$row" | cut -d'|' -f2) </dev/null || echo "$row" | cut -d'|' -f"$1"
    done | grep -vx -- - | sort -u | xargs
}

check_versions() {
    is_wanted build || return 0
    too_old=$(while read -r name oldest; do
        pkg-config --exists "$name $oldest" || echo "  $name $oldest, and this system has $(pkg-config --modversion "$name")"
    done <"$(dirname "$0")/engine_packages.txt")
    [ -n "$too_old" ] || return 0
    printf '%s\n' "Flipbook needs:" "$too_old" \
        "Debian 12 and Ubuntu 24.04 are new enough. Or build newer ones, and name them in PKG_CONFIG_PATH." >&2
    exit 1
}

# suggest WORDS COLUMN
suggest() {
    packages=$(missing "$2")
    [ -z "$packages" ] || echo "Flipbook needs packages. $1 $packages" >&2
}

name_what_is_missing() {
    if command -v dnf >/dev/null; then
        suggest "Run: sudo dnf install" 5
    elif command -v pacman >/dev/null; then
        suggest "Run: sudo pacman -S --needed" 6
    elif command -v brew >/dev/null; then
        homebrew=$(brew --prefix)
        suggest "Run: brew install" 4
    else
        suggest "Install what Fedora calls:" 5
    fi
    if ! is_present library imgui; then
        advice="install Dear ImGui with an imgui.pc: see Docs/platforms.md."
        if is_wanted editor; then
            echo "This target needs the editor, though make, make run and make install do not. For it, $advice" >&2
            exit 1
        elif [ -z "$packages" ] && is_wanted build; then
            echo "pkg-config finds no imgui, so this build has no editor. For one, $advice" >&2
        fi
    fi
    [ -z "$packages" ] || exit 1
}

install_with_apt() {
    ! is_wanted build || groups="$groups editor"
    packages=$(missing 3)
    [ -n "$packages" ] || return 0

    as_root=
    if [ "$(id -u)" -ne 0 ]; then
        as_root=sudo
        if ! command -v sudo >/dev/null; then
            echo "Flipbook needs packages, and there is no sudo. As root, run: apt-get install $packages" >&2
            exit 1
        fi
    fi
    echo "Installing with ${as_root:+sudo }apt-get: $packages"
    $as_root apt-get update -qq || echo "apt-get update failed; trying with the lists that are here" >&2
    # shellcheck disable=SC2086 # One word a package.
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends $packages
}

groups=$* homebrew=
if command -v apt-get >/dev/null; then
    install_with_apt
else
    name_what_is_missing
fi
check_versions
