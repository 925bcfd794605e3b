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
# Paths from the prefix. A folder ends in a slash, and a file has its checksum after it.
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

# These four filter paths, a line each. There are hundreds, so none starts a program for each.
existing() {
    while IFS= read -r path; do
        [ ! -e "$root/$path" ] && [ ! -L "$root/$path" ] || printf '%s\n' "$path"
    done
}

# within FOLDER COMMAND...
within() {
    (cd "$1" && shift && tr '\n' '\0' | xargs -0 -r "$@")
}

# with_checksums FOLDER
with_checksums() {
    while IFS= read -r path; do
        if [ -L "$1/$path" ]; then
            echo "$path $(readlink "$1/$path" | cksum | tr ' ' -)" >&3
        elif [ -f "$1/$path" ]; then
            printf '%s\n' "$path"
        fi
    done | within "$1" cksum | sed -E 's/^([0-9]+) ([0-9]+) (.*)/\3 \1-\2/'
} 3>&1

# Other programs are called flipbook too, so a name does not make a file ours.
only_ours() {
    [ ! -f "$root/$list" ] || with_checksums "$root" | grep -xFf "$root/$list" | sed 's/ [^ ]*$//'
}

staged_files() {
    (cd "$stage" && find . ! -type d | cut -c3-)
}

listed_files() {
    grep -v '/$' "$root/$list" | sed 's/ [^ ]*$//'
}

check_no_clash() {
    clash=$( (staged_files | existing && staged_files | only_ours) | sort | uniq -u | head -n 1)
    [ -z "$clash" ] || fail "$root/$clash exists, and is not as \`make install\` left it. Move it, or choose another PREFIX."
}

# The list goes last, so that a removal that fails can be tried again. A folder that is in use stays.
remove_listed() {
    listed_files | only_ours | within "$root" rm -f
    listed_files | existing | while IFS= read -r path; do
        echo "Kept $root/$path, which has changed since it was installed."
    done
    folders=$(grep '/$' "$root/$list" | LC_ALL=C sort -r)
    rm "$root/$list"
    echo "$folders" | grep . | while IFS= read -r path; do rmdir "$root/${path#./}" 2>/dev/null || true; done
}

# Folders that are there keep their owner and mode. The list comes first, so that half an install can be removed.
copy_stage() {
    folders=$(cd "$stage" && find . -type d | sed 's|^\./||')
    new_folders=$(echo "$folders" | while IFS= read -r path; do [ -d "$root/$path" ] || echo "$path/"; done)
    mkdir -p "$root/${list%/*}"
    checksums=$(staged_files | with_checksums "$stage")
    printf '%s\n' "$new_folders" "$checksums" | grep . | LC_ALL=C sort >"$root/$list"
    echo "$folders" | within "$root" mkdir -p
    staged_files | tar -cf - -C "$stage" -T - | tar -xmof - -C "$root"
}

# Another Flipbook may be found first.
advise_on_paths() {
    [ "$(command -v flipbook)" = "$prefix/bin/flipbook" ] ||
        printf 'To run it as "flipbook", put %s at the front of PATH.\n' "$prefix/bin"
    ours=$(PKG_CONFIG_PATH="$prefix/lib/pkgconfig:${PKG_CONFIG_PATH:-}" pkg-config --variable=prefix flipbook || true)
    [ "$(pkg-config --variable=prefix flipbook 2>/dev/null)" = "$ours" ] ||
        printf 'For pkg-config to find it, put %s at the front of PKG_CONFIG_PATH.\n' "$prefix/lib/pkgconfig"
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
    [ -n "$3" ] || advise_on_paths
    ;;
uninstall)
    [ -f "$root/$list" ] || fail "\`make install\` has put nothing in $root. Give the PREFIX and DESTDIR that it had."
    check_writable
    remove_listed
    printf 'Removed Flipbook from %s\n' "$root"
    ;;
esac
