#!/bin/sh
# Installs, on Debian and Ubuntu, the system packages that a job lacks.
# Usage: scripts/needs.sh build|test|screenshots|package-linux|package-windows|package-macos
set -eu

packages="gcc libc6-dev pkg-config libgl1-mesa-dev xorg-dev libxkbcommon-dev libgl1-mesa-dri"
testing="xvfb xdotool dbus-daemon poppler-utils qpdf fonts-dejavu-core fonts-wqy-microhei"
case "$1" in
build) ;;
test) packages="$packages $testing" ;;
screenshots) packages="$packages $testing imagemagick" ;;
package-linux) packages="$packages dpkg-dev rpm xz-utils librsvg2-bin" ;;
package-windows) packages="gcc-mingw-w64-x86-64-win32 nsis zip icoutils librsvg2-bin ${WINDOWS_CERTIFICATE:+osslsigncode}" ;;
package-macos) packages="" ;;
*) echo "There is no job $1." >&2; exit 2 ;;
esac

command -v apt-get >/dev/null || exit 0

missing=""
for package in $packages; do
	dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing missing system packages:$missing"
as_root=""
[ "$(id -u)" = 0 ] || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086 # One word for each package.
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
