#!/bin/sh
# Usage: install.sh PREFIX DESTDIR
set -eu
cd "$(dirname "$0")/.."

case $1 in
/*) prefix=$1 ;;
"~"/*) prefix=$HOME/${1#"~"/} ;;
*) prefix=$PWD/$1 ;;
esac
root=$2$prefix
version=$(sed -n 's/^#define FB_VERSION "\(.*\)"/\1/p' Engine/Include/flipbook/base.h)

install -d "$root/bin" "$root/include/flipbook" "$root/lib/pkgconfig"
install -m 755 Build/bin/flipbook "$root/bin"
install -m 644 Build/lib/libflipbook.a Build/lib/libflipbook-editor.a "$root/lib"
install -m 644 Engine/Include/flipbook/*.h "$root/include/flipbook"

# The library is static, so what it links with is public.
cat >"$root/lib/pkgconfig/flipbook.pc" <<END
prefix=$(echo "$prefix" | sed 's/ /\\ /g')

Name: Flipbook
Description: A 2D engine built round sprite animation
Version: $version
Requires: sdl2 >= 2.0.18, SDL2_image, SDL2_ttf >= 2.0.18, SDL2_mixer, jansson, zlib
Cflags: -I\${prefix}/include
Libs: -L\${prefix}/lib -lflipbook -lgif -lm
END
cat >"$root/lib/pkgconfig/flipbook-editor.pc" <<END
prefix=$(echo "$prefix" | sed 's/ /\\ /g')

Name: Flipbook editor
Description: The animation editor, for a game to open with F9
Version: $version
Requires: flipbook = $version, imgui
Libs: -L\${prefix}/lib -lflipbook-editor -lstdc++
END
chmod 644 "$root/lib/pkgconfig/flipbook.pc" "$root/lib/pkgconfig/flipbook-editor.pc"
echo "Installed Flipbook $version in $root"
