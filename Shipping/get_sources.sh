#!/bin/sh
# Usage: get_sources.sh FOLDER PACKAGE...
# Unpacks each of the distribution's source packages as FOLDER/PACKAGE, unless it is there. apt works on a private copy
# of its list of sources, so this needs no root, and changes nothing outside FOLDER.
set -eu
mkdir -p "$1"
cd "$1"
shift

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# The files that name the distribution's own archives, and not those of other vendors.
list_distribution_files() {
    for origin in Debian Ubuntu; do
        # shellcheck disable=SC2016 # apt expands it.
        apt-get indextargets --format '$(SOURCESENTRY)' "Origin: $origin"
    done | sed 's/:[0-9]*$//' | sort -u
}

prepare_apt() {
    mkdir -p .apt/parts .apt/lists/partial .apt/cache
    list_distribution_files | while IFS= read -r file; do
        sed -e '/^ *deb-src /d' -e 's/^ *deb /deb-src /' -e 's/^Types:.*/Types: deb-src/' "$file" \
            >".apt/parts/${file##*/}"
    done
    [ -n "$(ls .apt/parts)" ] || fail "apt knows of no archive of Debian's or Ubuntu's. Run: sudo apt-get update"
    # The system's hooks would refresh the system's own catalogues.
    cat >.apt/config <<END
Dir::Etc::SourceList "$PWD/.apt/none";
Dir::Etc::SourceParts "$PWD/.apt/parts";
Dir::State::Lists "$PWD/.apt/lists";
Dir::Cache "$PWD/.apt/cache";
#clear APT::Update;
END
    apt-get -c .apt/config update >.apt/log 2>&1 || fail "$(cat .apt/log)" "apt could not list the source packages."
}

# Newest first.
list_versions() {
    apt-cache -c .apt/config showsrc --only-source "$1" 2>>.apt/log | sed -n 's/^Version: //p' | sort -urV
}

# download PACKAGE VERSION
download() {
    rm -rf .apt/download
    mkdir .apt/download
    (cd .apt/download && apt-get -c ../config source --only-source --download-only "$1=$2") >>.apt/log 2>&1
}

# A mirror may lack the source of an update, so the version before it is tried.
unpack() {
    newest=
    for version in $(list_versions "$1"); do
        newest=${newest:-$version}
        download "$1" "$version" || continue
        [ "$version" = "$newest" ] ||
            echo "Warning: the source of $1 $newest could not be fetched. Using $version, which lacks its fixes." >&2
        dpkg-source -x .apt/download/*.dsc .apt/download/unpacked >>.apt/log 2>&1 || break
        echo "$version" >.apt/download/unpacked/.version
        mv .apt/download/unpacked "$1"
        return
    done
    fail "$(tail -n 5 .apt/log)" "Could not get the source package $1. Check the network, and try again."
}

missing=
for package in "$@"; do
    [ -d "$package" ] || missing="$missing $package"
done
[ -n "$missing" ] || exit 0
command -v apt-get >/dev/null ||
    fail "The libraries are built from Debian's or Ubuntu's source packages, and this system has no apt." \
        "Run this in a container of Debian, or copy $PWD from such a machine."

echo "Fetching source packages into $PWD (at most 40 MB to download, 230 MB on disk):$missing"
rm -rf .apt
prepare_apt
for package in $missing; do
    unpack "$package"
done
rm -rf .apt
