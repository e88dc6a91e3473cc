#!/bin/sh
# Prints the licences of everything in the program, as built for GOOS.
set -eu
cd "$(dirname "$0")/.."

section() {
	printf '\n\n======== %s ========\n\n' "$1"
	cat "$2"
}

echo "Unbowed, and the fonts and libraries that are built into it"
section "Unbowed" LICENSE
section "Fonts: Noto Sans and Vollkorn" assets/fonts/OFL.txt
section "Fonts that come with libraries" assets/packaging/module-fonts.txt
# Some distributions keep Go's licence apart from Go.
go_licence=$(go env GOROOT)/LICENSE
[ -f "$go_licence" ] || go_licence=$(go list -m -f '{{.Dir}}' golang.org/x/text)/LICENSE
section "The Go standard library" "$go_licence"

modules=$(CGO_ENABLED=1 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' .)
echo "$modules" | sort -u | while read -r module version folder; do
	[ -n "$module" ] || continue
	files=$(cd "$folder" && find . -name testdata -prune -o -type f ! -name '*.go' \
		\( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -print | sort)
	[ -n "$files" ] || { echo "The module $module has no licence file, so it cannot be shipped." >&2; exit 1; }
	echo "$files" | while read -r file; do
		section "$module $version: ${file#./}" "$folder/$file"
	done
done
