# shellcheck shell=bash
# Shared by run, test, build-deb and .ci/run: packages and build folders.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# Each need is a Debian package, and how to find it on any other system.
# shellcheck disable=SC2034
APP_NEEDS=(
    'gcc=command -v cc'
    'libc6-dev=true'
    'meson=command -v meson'
    'ninja-build=command -v ninja'
    'pkg-config=command -v pkg-config'
    'gettext=command -v msgfmt'
    'libgtk-4-dev=pkg-config --atleast-version=4.8 gtk4'
    'libadwaita-1-dev=pkg-config --atleast-version=1.2 libadwaita-1'
    'libjson-glib-dev=pkg-config --exists json-glib-1.0'
    'libpng-dev=pkg-config --exists libpng'
    'desktop-file-utils=command -v update-desktop-database'
    'shared-mime-info=command -v update-mime-database'
    'librsvg2-common=true'
    'adwaita-icon-theme=true'
    'fonts-noto-cjk=true'
    'graphviz=true'
    'libgraphviz-dev=true'
)
# shellcheck disable=SC2034
TEST_NEEDS=(
    'xvfb=command -v xvfb-run'
    'xauth=command -v xauth'
    'libxtst-dev=pkg-config --exists xtst'
    'locales=command -v localedef'
    'graphviz=command -v dot'
    'libgraphviz-dev=pkg-config --exists libcgraph'
    'appstream=command -v appstreamcli'
    'groff-base=command -v groff'
    'librsvg2-bin=command -v rsvg-convert'
    'poppler-utils=command -v pdftoppm'
)

install_with_apt() {
    local missing=() as_root=() package
    for package in "${@%%=*}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing missing packages: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -q
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qy --no-install-recommends "${missing[@]}"
}

name_what_is_missing() {
    local missing=() need
    for need in "$@"; do
        eval "${need#*=}" >/dev/null 2>&1 || missing+=("${need%%=*}")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Please install your system's equivalent of these Debian packages: ${missing[*]}" >&2
    exit 1
}

# provide NEED...
provide() {
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        install_with_apt "$@"
    else
        name_what_is_missing "$@"
    fi
}

# build FOLDER MESON_OPTION...
build() {
    local folder=$1
    shift
    [[ -f $folder/build.ninja ]] || meson setup "$folder" "$@"
    meson compile -C "$folder"
}
