#!/bin/sh
# Makes a universal Unbowed.app in a .dmg. Run by package.sh.
# UNTESTED: this has never been run on a Mac.
set -eu
: "${VERSION:?} ${APP_ID:?} ${WORK:?} ${OUT:?}"
[ "$(uname -s)" = Darwin ] || { echo "The macOS package can be built only on a Mac." >&2; exit 1; }
echo "The macOS package is untested: try it before you give it to anyone."

from=assets/packaging/macos
app=$WORK/disk/Unbowed.app
dmg=$OUT/unbowed-$VERSION-macos-universal.dmg
# The oldest that Go 1.26 supports. The flags carry it into Go's build cache key.
oldest=12.0
export CGO_ENABLED=1 CGO_CFLAGS="-O2 -mmacosx-version-min=$oldest" CGO_LDFLAGS="-mmacosx-version-min=$oldest"

mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources" "$WORK/icon.iconset"
for arch in amd64 arm64; do
	GOARCH=$arch go build -trimpath -ldflags '-s -w' -o "$WORK/$arch" .
done
lipo -create -output "$app/Contents/MacOS/unbowed" "$WORK/amd64" "$WORK/arm64"

for size in 16 32 128 256 512; do
	icon=$WORK/icon.iconset/icon_${size}x$size
	sips -z $size $size $from/icon.png --out "$icon.png" >/dev/null
	sips -z $((size * 2)) $((size * 2)) $from/icon.png --out "$icon@2x.png" >/dev/null
done
iconutil -c icns -o "$app/Contents/Resources/icon.icns" "$WORK/icon.iconset"
sed -e "s/@VERSION@/$VERSION/" -e "s/@APP_ID@/$APP_ID/" -e "s/@OLDEST@/$oldest/" $from/Info.plist >"$app/Contents/Info.plist"
plutil -lint "$app/Contents/Info.plist"
sh scripts/licences.sh >"$app/Contents/Resources/Licences.txt"

if [ -n "${MACOS_IDENTITY:-}" ]; then
	codesign --force --options runtime --timestamp --sign "$MACOS_IDENTITY" "$app"
else
	# Apple silicon runs nothing without a signature, even an anonymous one.
	codesign --force --sign - "$app"
fi

ln -s /Applications "$WORK/disk/Applications"
# On build machines this fails now and then, with "Resource busy".
tries=1
until hdiutil create -ov -volname Unbowed -srcfolder "$WORK/disk" -format UDZO "$dmg"; do
	[ $tries -lt 5 ] || { echo "hdiutil could not make the disk image in $tries tries." >&2; exit 1; }
	sleep $((tries * 5))
	tries=$((tries + 1))
done

if [ -n "${MACOS_IDENTITY:-}" ]; then
	codesign --timestamp --sign "$MACOS_IDENTITY" "$dmg"
	if [ -n "${APPLE_ID:-}" ]; then
		xcrun notarytool submit "$dmg" --wait --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
		xcrun stapler staple "$dmg"
	fi
fi
