#!/bin/sh
# Installs Unbowed for you alone, or with --remove takes it away. Neither touches your characters.
set -eu
cd "$(dirname "$0")"
bin=$HOME/.local/bin
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/@APP_ID@.desktop

shared_files() { (cd share && find . -type f); }

case "${1:-}" in
"")
	mkdir -p "$bin"
	install -m 755 bin/unbowed "$bin/unbowed"
	shared_files | while read -r file; do install -D -m 644 "share/$file" "$share/$file"; done
	# The desktop's PATH may lack our folder, so the entry names it, with the escapes of a quoted Exec.
	program=$(printf %s "$bin/unbowed" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
	{
		grep -v '^Exec=' "share/$entry"
		printf 'Exec="%s"%s\n' "$program" "$(sed -n 's/^Exec=unbowed//p' "share/$entry")"
	} >"$share/$entry"
	echo "Unbowed @VERSION@ is in your applications menu, and at $bin/unbowed."
	;;
--remove)
	rm -f "$bin/unbowed"
	shared_files | while read -r file; do rm -f "$share/$file"; done
	rmdir "$share/doc/unbowed" 2>/dev/null || true
	echo "Unbowed is removed. Your characters are still there."
	;;
*) echo "Usage: $0 [--remove]" >&2; exit 2 ;;
esac

# A desktop that lacks these tools keeps no such caches.
update-mime-database "$share/mime" >/dev/null 2>&1 || true
update-desktop-database "$share/applications" >/dev/null 2>&1 || true
touch -c "$share/icons/hicolor"
