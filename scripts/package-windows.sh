#!/bin/sh
# Cross-builds the Windows installer and the portable .zip. Run by package.sh.
set -eu
: "${VERSION:?} ${WORK:?} ${OUT:?}"
from=$PWD/assets/packaging/windows
name=unbowed-$VERSION-windows-amd64
tree=$WORK/$name
mingw=x86_64-w64-mingw32
export GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=$mingw-gcc

for tool in $CC $mingw-windres makensis rsvg-convert icotool zip; do
	command -v "$tool" >/dev/null || { echo "Leaving out Windows, since $tool is not installed."; exit 0; }
done

mkdir "$tree"
for size in 16 24 32 48 64; do
	rsvg-convert -w $size -h $size -o "$WORK/icon-$size.png" assets/icon.svg
done
icotool -c -o "$WORK/unbowed.ico" "$WORK"/icon-*.png --raw assets/icon.png
sed -e "s/@VERSION@/$VERSION/" -e "s/@NUMBERS@/$(echo "$VERSION" | tr . ,),0/" "$from/unbowed.rc" >"$WORK/unbowed.rc"
$mingw-windres -I "$WORK" -I "$from" -O coff -o "$WORK/resources.o" "$WORK/unbowed.rc"

# The .exe opens no console, so a terminal would not wait for it or see its exit code.
# The .com is the same program with a console, and is the one that a terminal finds first.
flags="-s -w -extldflags '$WORK/resources.o'"
go build -trimpath -ldflags "$flags -H=windowsgui" -o "$tree/unbowed.exe" .
go build -trimpath -ldflags "$flags" -o "$tree/unbowed.com" .
sh scripts/sign-windows.sh "$tree/unbowed.exe" "$tree/unbowed.com"

sh scripts/licences.sh >"$tree/Licences.txt"
runtime=/usr/share/doc/mingw-w64-common/copyright
if [ -f $runtime ]; then
	{ printf '\n\n======== The MinGW-w64 runtime ========\n\n'; cat $runtime; } >>"$tree/Licences.txt"
fi

(cd "$WORK" && zip -qr "$OUT/$name.zip" "$name")
makensis -V2 -WX -DVERSION="$VERSION" -DTREE="$tree" -DICON="$WORK/unbowed.ico" \
	-DSIGN="$PWD/scripts/sign-windows.sh" -DOUT="$OUT/$name-setup.exe" "$from/installer.nsi"
