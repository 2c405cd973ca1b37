# shellcheck shell=bash
# Sourced by every script: moves to the top of the source tree, and gives `require`, `configure`
# and `compile`. Messages go to stderr, so that a script's stdout holds only its results.

set -euo pipefail

# shellcheck disable=SC2034 # For the scripts that take file names.
caller_dir=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."
build_dir=${STEADING_BUILD_DIR:-build}

# A probe is cmd:PROGRAM, lib:PKG-CONFIG-NAME, or dpkg for what only Debian's database can tell.
#   group    probe                       Debian                   Fedora                Arch
packages='
    build    cmd:cc                      build-essential          gcc                   gcc
    build    cmd:meson                   meson                    meson                 meson
    build    cmd:ninja                   ninja-build              ninja-build           ninja
    build    cmd:pkg-config              pkg-config               pkgconf-pkg-config    pkgconf
    build    cmd:msgfmt                  gettext                  gettext               gettext
    build    cmd:xmllint                 libxml2-utils            libxml2               libxml2
    build    lib:gio-2.0                 libglib2.0-dev           glib2-devel           glib2-devel
    build    lib:json-glib-1.0           libjson-glib-dev         json-glib-devel       json-glib
    build    lib:cairo                   libcairo2-dev            cairo-devel           cairo
    build    lib:libxml-2.0              libxml2-dev              libxml2-devel         libxml2
    build    lib:libzstd                 libzstd-dev              libzstd-devel         zstd
    build    lib:epoxy                   libepoxy-dev             libepoxy-devel        libepoxy
    build    lib:gtk4                    libgtk-4-dev             gtk4-devel            gtk4
    build    lib:libadwaita-1            libadwaita-1-dev         libadwaita-devel      libadwaita
    build    dpkg                        shared-mime-info         shared-mime-info      shared-mime-info
    window   dpkg                        libgl1-mesa-dri          mesa-dri-drivers      mesa
    window   dpkg                        libgl1                   mesa-libGL            libglvnd
    window   dpkg                        libegl1                  mesa-libEGL           libglvnd
    window   dpkg                        libgles2                 libglvnd-gles         libglvnd
    window   dpkg                        librsvg2-common          librsvg2              librsvg
    test     cmd:Xvfb                    xvfb                     xorg-x11-server-Xvfb  xorg-server-xvfb
    test     cmd:xauth                   xauth                    xorg-x11-xauth        xorg-xauth
    test     cmd:xdotool                 xdotool                  xdotool               xdotool
    test     cmd:dbus-run-session        dbus-daemon              dbus-daemon           dbus
    test     cmd:gdbus                   libglib2.0-bin           glib2                 glib2
    test     cmd:tiled                   tiled                    tiled                 tiled
    bench    cmd:tiled                   tiled                    tiled                 tiled
    test     dpkg                        locales                  glibc-locale-source   glibc
    bench    lib:libtcod                 libtcod-dev              libtcod-devel         libtcod
    fuzz     cmd:clang                   clang                    clang                 clang
    fuzz     dpkg                        libclang-rt-dev          compiler-rt           compiler-rt
    lint     cmd:clang-format            clang-format             clang-tools-extra     clang
    lint     cmd:clang-tidy              clang-tidy               clang-tools-extra     clang
    lint     cmd:shellcheck              shellcheck               ShellCheck            shellcheck
    install  cmd:appstreamcli            appstream                appstream             appstream
    install  cmd:desktop-file-validate   desktop-file-utils       desktop-file-utils    desktop-file-utils
    install  cmd:groff                   groff-base               groff-base            groff
    flatpak  cmd:flatpak                 flatpak                  flatpak               flatpak
    flatpak  cmd:flatpak-builder         flatpak-builder          flatpak-builder       flatpak-builder
    flatpak  cmd:eu-strip                elfutils                 elfutils              elfutils
    portal   dpkg                        xdg-desktop-portal       xdg-desktop-portal    xdg-desktop-portal
    portal   dpkg                        xdg-desktop-portal-gtk   xdg-desktop-portal-gtk  xdg-desktop-portal-gtk
    portal   cmd:openbox                 openbox                  openbox               openbox
'

say() { echo "$*" >&2; }
die() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

is_present() {
    local probe=$1 debian=$2
    case $probe in
        cmd:*) has "${probe#cmd:}" ;;
        lib:*) has pkg-config && pkg-config --exists "${probe#lib:}" ;;
        dpkg) ! has dpkg-query ||
            [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$debian" 2>/dev/null) == installed* ]] ;;
    esac
}

apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=600)
    if ((EUID != 0)); then
        has sudo || die "Install these as root, then try again: apt-get install $*"
        apt=(sudo "${apt[@]}")
    fi
    say "Installing: $*"
    # One source that is out of reach fails the update, though the others may have all we need.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --no-install-recommends "$@" >&2
}

# require GROUP...: installs whatever is missing from those groups, or says how to and exits.
require() {
    local group probe debian fedora arch for_debian=() for_fedora=() for_arch=()
    while read -r group probe debian fedora arch; do
        if [[ -n $group && " $* " == *" $group "* ]] && ! is_present "$probe" "$debian"; then
            for_debian+=("$debian") for_fedora+=("$fedora") for_arch+=("$arch")
        fi
    done <<<"$packages"

    ((${#for_debian[@]} > 0)) || return 0
    has apt-get || die "Some packages are missing. Install them, then try again.
  Fedora: sudo dnf install ${for_fedora[*]}
  Arch:   sudo pacman -S --needed ${for_arch[*]}"
    apt_install "${for_debian[@]}"
}

# configure FOLDER [MESON OPTION...]: sets up a build folder, unless that is done.
configure() {
    [[ -f $1/build.ninja ]] || meson setup "$@" >&2
}

# compile [TARGET...]: the release build, by default of both programs.
compile() {
    configure "$build_dir"
    (($# > 0)) || set -- steading steading-cli
    ninja -C "$build_dir" "$@" steading-gmo >&2
}
