#!/bin/sh
# Usage: install.sh install|uninstall PREFIX DESTDIR
# Installing lists each file and folder that it makes, and uninstalling removes those alone.
set -eu
cd "$(dirname "$0")/.."
umask 022

absolute() {
    case $1 in
    /* | "") printf '%s\n' "$1" ;;
    "~"/*) printf '%s\n' "$HOME/${1#"~"/}" ;;
    *) printf '%s\n' "$PWD/$1" ;;
    esac
}

prefix=$(absolute "$2")
root=$(absolute "$3")$prefix
# Paths from the prefix. Folders end in a slash, and come before what they hold.
list=share/flipbook/installed.txt

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

check_writable() {
    folder=$root/
    while [ ! -e "$folder" ]; do folder=$(dirname "$folder"); done
    [ -w "$folder" ] || fail "You may not write in $folder. Use sudo, or a prefix of your own: PREFIX=\$HOME/.local"
}

# Other programs are called flipbook too, so the name makes a file ours only where our library is.
check_no_clash() {
    ours=
    [ ! -f "$root/lib/libflipbook.a" ] || ours='*flipbook*'
    (cd "$stage" && find . ! -type d ! -ipath "$ours" | cut -c3-) | while IFS= read -r path; do
        { [ ! -e "$root/$path" ] && [ ! -L "$root/$path" ]; } || grep -qsxF "$path" "$root/$list" ||
            fail "$root/$path exists, and \`make install\` did not put it there. Move it, or choose another PREFIX."
    done
}

# The list goes last, so that a removal that fails can be tried again. A folder that is in use stays.
remove_listed() {
    paths=$(LC_ALL=C sort -r "$root/$list")
    echo "$paths" | grep -v '/$' | while IFS= read -r path; do rm -f "$root/$path"; done
    rm "$root/$list"
    echo "$paths" | grep '/$' | while IFS= read -r path; do rmdir "$root/${path#./}" 2>/dev/null || true; done
}

# Folders that are there keep their owner and mode. The list comes first, so that half an install can be removed.
copy_stage() {
    folders=$(cd "$stage" && find . -type d | sed 's|^\./||')
    files=$(cd "$stage" && find . ! -type d | cut -c3-)
    new_folders=$(echo "$folders" | while IFS= read -r path; do [ -d "$root/$path" ] || echo "$path/"; done)
    mkdir -p "$root/${list%/*}"
    printf '%s\n' "$new_folders" "$files" | grep . | LC_ALL=C sort >"$root/$list"
    echo "$folders" | while IFS= read -r path; do mkdir -p "$root/$path"; done
    echo "$files" | while IFS= read -r path; do rm -f "$root/$path" && cp -RP "$stage/$path" "$root/$path" || exit; done
}

case $1 in
install)
    check_writable
    stage=$(mktemp -d)
    trap 'rm -rf "$stage"' EXIT
    Scripts/stage.sh "$stage" "$prefix"
    check_no_clash
    [ ! -f "$root/$list" ] || remove_listed
    copy_stage
    printf 'Installed Flipbook %s in %s\n' "$(Scripts/version.sh)" "$root"
    [ -n "$3" ] || [ "$(command -v flipbook)" = "$prefix/bin/flipbook" ] ||
        printf 'To run it as "flipbook", put %s at the front of PATH.\n' "$prefix/bin"
    ;;
uninstall)
    [ -f "$root/$list" ] || fail "\`make install\` has put nothing in $root. Give the PREFIX and DESTDIR that it had."
    check_writable
    remove_listed
    printf 'Removed Flipbook from %s\n' "$root"
    ;;
esac
