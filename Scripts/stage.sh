#!/bin/sh
# Usage: stage.sh FOLDER PREFIX
# Lays out in FOLDER, from a release build, all that belongs under PREFIX. Installing and packaging both start here.
set -eu
cd "$(dirname "$0")/.."
umask 022

root=$1
version=$(Scripts/version.sh)
packages=$(tr -d ' ' <Scripts/engine_packages.txt | xargs)

# put FOLDER PATH...
put() {
    folder=$root/$1
    shift
    mkdir -p "$folder"
    cp -RL "$@" "$folder"
}

# fill FOLDER NAME
fill() {
    mkdir -p "$root/$1"
    sed -e "s/@VERSION@/$version/" -e "s/@PACKAGES@/$packages/" "Packaging/$2" >"$root/$1/$2"
}

put bin Build/bin/flipbook Build/bin/basketball
put include Engine/Include/flipbook
put lib Build/lib/libflipbook.a
Scripts/write_pkg_config.sh "$root/lib/pkgconfig" "$2" include lib
[ ! -f "$root/lib/pkgconfig/flipbook-editor.pc" ] || put lib Build/lib/libflipbook-editor.a
fill lib/cmake/Flipbook FlipbookConfig.cmake
fill lib/cmake/Flipbook FlipbookConfigVersion.cmake
fill share/man/man1 flipbook.1
fill share/man/man6 basketball.6

put share/flipbook/Assets Assets/Banks Assets/Images Assets/Sounds
put share/flipbook Template

# A build for players compiles the engine for its target. Shaped like the checkout, which is where ship.sh looks.
put share/flipbook Shipping Engine
rm -r "$root/share/flipbook/Engine/Editor" "$root/share/flipbook/Engine/Cli"
put share/flipbook/Scripts Scripts/need_packages.sh Scripts/version.sh

# Shaped like the checkout, so that the manual's links and the examples' paths lead somewhere.
manual=share/doc/flipbook
put $manual README.md Docs Examples Game
# Not the notes and programs that someone has left among them.
find "$root/$manual" -type f | grep -vE '\.([ch]|md|png|gif|json|aseprite)$' | while IFS= read -r path; do rm "$path"; done
mkdir -p "$root/$manual/Engine/Include"
ln -s ../../../../../include/flipbook "$root/$manual/Engine/Include/flipbook"
ln -s ../../flipbook/Assets "$root/$manual/Assets"

find "$root" -type d -exec chmod 755 {} + -o -type f -exec chmod 644 {} +
(cd "$root/share/flipbook" && chmod 755 Shipping/ship.sh Shipping/get_sources.sh Scripts/*.sh)
chmod 755 "$root"/bin/*
