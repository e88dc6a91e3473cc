#!/bin/sh
# Fails if the exported API no longer serves a program written for the release.
set -eu

release=78bd9659672137284f393f11142b2d1a07dec37f
apidiff=golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5

if ! git cat-file -e "$release" 2>/dev/null; then
	echo "This clone lacks the released commit $release. Fetch it with: git fetch --unshallow" >&2
	exit 1
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/release"
git archive "$release" | tar -x -C "$scratch/release"
(cd "$scratch/release" && go run "$apidiff" -m -w "$scratch/api" unbowed)

# apidiff exits with 0 whatever it finds, so its output decides.
go run "$apidiff" -m -incompatible "$scratch/api" unbowed >"$scratch/breaks"
if [ -s "$scratch/breaks" ]; then
	echo "These changes break the released API:" >&2
	cat "$scratch/breaks" >&2
	exit 1
fi
echo "The released API is intact."
