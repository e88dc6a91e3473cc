#!/bin/sh
# Signs Windows programs in place, if WINDOWS_CERTIFICATE names a PKCS #12 file.
set -eu
[ -n "${WINDOWS_CERTIFICATE:-}" ] || exit 0

for program; do
	printf %s "${WINDOWS_CERTIFICATE_PASSWORD:-}" | osslsigncode sign -pkcs12 "$WINDOWS_CERTIFICATE" -readpass /dev/stdin \
		-h sha256 -n Unbowed ${WINDOWS_TIMESTAMP_URL:+-ts "$WINDOWS_TIMESTAMP_URL"} -in "$program" -out "$program.signed"
	mv "$program.signed" "$program"
done
