#!/bin/sh
# Makes the .tar.xz, the .deb and the .rpm from one tree. Run by package.sh.
set -eu
: "${VERSION:?} ${APP_ID:?} ${WORK:?} ${OUT:?}"
from=$PWD/assets/packaging/linux
arch=$(go env GOARCH)
name=unbowed-$VERSION-linux-$arch
tree=$WORK/$name
share=$tree/share
day=$(git log -1 --format=%cs 2>/dev/null || date +%F)

fill() { sed -e "s/@VERSION@/$VERSION/g" -e "s/@APP_ID@/$APP_ID/g" -e "s/@DATE@/$day/g" "$from/$1"; }
has() { command -v "$1" >/dev/null || { echo "Leaving out $2, since $1 is not installed."; false; }; }

mkdir -p "$tree/bin" "$share/applications" "$share/metainfo" "$share/mime/packages" "$share/doc/unbowed"
CGO_ENABLED=1 go build -trimpath -ldflags '-s -w' -o "$tree/bin/unbowed" .
fill unbowed.desktop >"$share/applications/$APP_ID.desktop"
fill metainfo.xml >"$share/metainfo/$APP_ID.metainfo.xml"
fill mime.xml >"$share/mime/packages/$APP_ID.xml"
sh scripts/licences.sh >"$share/doc/unbowed/copyright"
install -D -m 644 assets/icon.svg "$share/icons/hicolor/scalable/apps/$APP_ID.svg"
install -D -m 644 assets/icon.png "$share/icons/hicolor/256x256/apps/$APP_ID.png"
if has rsvg-convert "the small icons"; then
	for size in 32 48 64 128; do
		folder=$share/icons/hicolor/${size}x$size/apps
		mkdir -p "$folder"
		rsvg-convert -w $size -h $size -o "$folder/$APP_ID.png" assets/icon.svg
	done
fi

if has dpkg-shlibdeps "the .deb"; then
	root=$WORK/deb
	mkdir -p "$root/DEBIAN" "$WORK/debian"
	cp -R "$tree" "$root/usr"
	# dpkg-shlibdeps reads the libraries off the program, but only beside a control file.
	: >"$WORK/debian/control"
	linked=$(cd "$WORK" && dpkg-shlibdeps -O deb/usr/bin/unbowed)
	deb_arch=$(dpkg --print-architecture)
	fill control | sed -e "s/@ARCH@/$deb_arch/" -e "s/@LINKED@/${linked#shlibs:Depends=}/" \
		-e "s/@SIZE@/$(du -sk "$root/usr" | cut -f1)/" >"$root/DEBIAN/control"
	(cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
	dpkg-deb --root-owner-group -Zxz --build "$root" "$OUT/unbowed_${VERSION}_$deb_arch.deb" >/dev/null
fi

if has rpmbuild "the .rpm"; then
	fill unbowed.spec >"$WORK/unbowed.spec"
	rpmbuild -bb --quiet --define "_topdir $WORK/rpm" --define "_dbpath $WORK/rpm/db" --define "tree $tree" "$WORK/unbowed.spec"
	mv "$WORK"/rpm/RPMS/*/*.rpm "$OUT"
fi

fill install.sh >"$tree/install.sh"
chmod 755 "$tree/install.sh"
tar -C "$WORK" --owner=0 --group=0 --numeric-owner -cJf "$OUT/$name.tar.xz" "$name"
