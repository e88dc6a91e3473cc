#!/bin/sh
# Builds packages into dist/, with their checksums. With no system named, it builds all that it can here.
# Usage: scripts/package.sh [linux] [windows] [macos]
set -eu
cd "$(dirname "$0")/.."

if [ $# = 0 ]; then
	case "$(uname -s)" in
	Linux) set -- linux windows ;;
	Darwin) set -- macos ;;
	*) echo "Packages are built on Linux or macOS; those for Windows are built on Linux." >&2; exit 2 ;;
	esac
fi
for system; do
	[ -f "scripts/package-$system.sh" ] || { echo "There is no system $system: say linux, windows or macos." >&2; exit 2; }
done

detail() { sed -n "s/^$1 *= *\"\(.*\)\"/\1/p" FyneApp.toml; }
VERSION=$(detail Version)
echo "$VERSION" | grep -Eq '^[0-9]+\.[0-9]+\.[0-9]+$' || {
	echo "The Version in FyneApp.toml must be three numbers, such as 1.2.0." >&2
	exit 1
}
APP_ID=$(detail ID)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM
OUT=$scratch/out
export VERSION APP_ID OUT
umask 022
mkdir "$OUT"

for system; do
	sh scripts/needs.sh "package-$system"
	echo "Packaging Unbowed $VERSION for $system. The first build for each system takes several minutes."
	mkdir "$scratch/$system"
	WORK=$scratch/$system sh "scripts/package-$system.sh"
done

[ -n "$(ls "$OUT")" ] || { echo "Nothing could be built here." >&2; exit 1; }
checksum="shasum -a 256"
if command -v sha256sum >/dev/null; then checksum=sha256sum; fi
(cd "$OUT" && $checksum -- unbowed* >SHA256SUMS)
# Only now, so that a failed run leaves the last good packages.
rm -rf dist
mv "$OUT" dist
ls -lh dist
