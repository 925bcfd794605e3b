#!/bin/sh
# Usage: package.sh
# Packs a release build as Build/flipbook_VERSION_ARCHITECTURE.deb, for the distribution that it runs on.
set -eu
cd "$(dirname "$0")/.."
umask 022

version=$(Scripts/version.sh)
architecture=$(dpkg --print-architecture)
package=Build/flipbook_${version}_$architecture.deb
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/flipbook

Scripts/stage.sh "$root/usr" /usr
strip --remove-section=.comment --remove-section=.note "$root"/usr/bin/*
strip --strip-debug --enable-deterministic-archives --remove-section=.comment "$root"/usr/lib/*.a
gzip -9n "$root"/usr/share/man/man*/*

# dpkg-shlibdeps works only within the tree of a source package.
mkdir "$root/DEBIAN"
touch "$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O "$root"/usr/bin/*)

sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$architecture/" -e "s/@LIBRARIES@/${libraries#shlibs:Depends=}/" \
    -e "s/@SIZE@/$(du -sk "$root/usr" | cut -f1)/" Packaging/control >"$root/DEBIAN/control"
(cd "$root" && find usr -type f -exec md5sum {} + | LC_ALL=C sort -k2 >DEBIAN/md5sums)

dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
echo "Wrote $package. To install it: sudo apt install ./$package"
