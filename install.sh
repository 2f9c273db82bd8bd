#!/usr/bin/env bash
# Builds this clone into a folder of its own, then has that copy's `tablebox install` put it to work.
# Until then, the version in use is not touched.
set -euo pipefail
umask 022
cd "$(dirname "$(readlink -f "$0")")"

APT_PACKAGES=(python3-venv python3-lgpio python3-spidev)
HOME_FOLDER=/opt/tablebox
PYTHON=/usr/bin/python3 # the only one that sees apt's lgpio
USAGE="Usage: sudo ./install.sh [--dry-run] [--uninstall]"

fail() {
    echo "Error: $*" >&2
    exit 1
}

install_apt_packages() {
    local package missing=()
    for package in "${APT_PACKAGES[@]}"; do
        [ "$(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} != 0 ] || return 0
    echo "Install ${missing[*]} with apt"
    ! $dry_run || return 0
    apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
            -o DPkg::Lock::Timeout=300 "${missing[@]}" >/dev/null ||
        fail "apt could not install ${missing[*]}. This needs Raspberry Pi OS, and the internet."
}

# The same sources on the same Python get the same name, and are not built again.
version_name() {
    {
        "$PYTHON" --version
        find pyproject.toml constraints.txt firmware hardware/tablebox_hardware rules systemd \
            -name __pycache__ -prune -o -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum
    } | sha256sum | cut -c 1-12
}

build() {
    echo "Build Tablebox in $version (this takes a few minutes)"
    "$PYTHON" -m venv --clear --system-site-packages "$version" ||
        fail "Python could not make an environment in $version."
    # The service cannot write bytecode, so it is compiled now.
    "$version/bin/python" -m pip install --quiet --disable-pip-version-check --compile \
        --ignore-installed --only-binary :all: --constraint constraints.txt '.[print]' ||
        fail "pip could not install Tablebox. It needs a 64-bit system, and the internet."
    sync --file-system "$version"
    touch "$version/built"
}

discard_unless_in_use() {
    [ "$version" -ef "$HOME_FOLDER/current" ] || rm -rf "$version"
}

dry_run=false uninstall=false
for option in "$@"; do
    case $option in
    --dry-run) dry_run=true ;;
    --uninstall) uninstall=true ;;
    -h | --help) echo "$USAGE" && exit ;;
    *) fail "There is no option $option. $USAGE" ;;
    esac
done

if $uninstall; then
    [ -e "$HOME_FOLDER/current" ] || fail "Tablebox is not installed."
    exec "$HOME_FOLDER/current/bin/tablebox" install "$@"
fi
if ! $dry_run; then
    [ "$(id -u)" = 0 ] || fail "Only root can install. Run: sudo ./install.sh"
    [ -f /boot/firmware/config.txt ] ||
        fail "This is not Raspberry Pi OS, Bookworm or later. To play without a Pi, run: make sim"
    exec 9>/run/tablebox-install.lock
    flock --nonblock 9 || fail "Another install is running."
fi

install_apt_packages
version=$HOME_FOLDER/versions/$(version_name)
if [ ! -e "$version/built" ]; then
    ! $dry_run || version=$(mktemp --directory)
    trap discard_unless_in_use EXIT
    build
fi
"$version/bin/tablebox" install "$@"
