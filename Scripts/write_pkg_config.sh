#!/bin/sh
# Usage: write_pkg_config.sh FOLDER PREFIX INCLUDE LIB [SHIPPING]
# Writes the pkg-config files into FOLDER, for headers under PREFIX/INCLUDE and libraries in PREFIX/LIB.
# A game's Makefile finds ship.sh in PREFIX/SHIPPING.
set -eu

version=$("$(dirname "$0")/version.sh")
# ${pcfiledir} would follow a move, but pkgconf then gives no flags for a path with a quote, and needless ones for /usr.
places="prefix=$(printf '%s\n' "$2" | sed "s/[ \"'#\\\\]/\\\\&/g")
includedir=\${prefix}/$3
libdir=\${prefix}/$4"
mkdir -p "$1"

# In one move, since a game may be being built with the old file.
write() {
    cat >"$1.$$"
    mv -f "$1.$$" "$1"
}

# The library is static, so what it links with is public.
write "$1/flipbook.pc" <<END
$places
shipping=\${prefix}/${5:-share/flipbook/Shipping}

Name: Flipbook
Description: A 2D engine built round sprite animation
Version: $version
Requires: $(paste -sd, "$(dirname "$0")/engine_packages.txt")
Cflags: -I\${includedir}
Libs: -L\${libdir} -lflipbook -lgif -lm
END

# Without Dear ImGui, the editor's library is only a stand-in, which is not offered to games.
if ! pkg-config --exists imgui; then
    rm -f "$1/flipbook-editor.pc"
    exit
fi
write "$1/flipbook-editor.pc" <<END
$places

Name: Flipbook editor
Description: The animation editor, for a game to open with F9
Version: $version
Requires: flipbook = $version, imgui
Libs: -L\${libdir} -lflipbook-editor -lstdc++
END
