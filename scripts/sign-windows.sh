#!/bin/sh
# Signs Windows programs in place: by WINDOWS_SIGN_COMMAND, which is given each one's path as its last argument,
# or else with the PKCS #12 file that WINDOWS_CERTIFICATE names. With neither, it does nothing.
set -eu

for program; do
	if [ -n "${WINDOWS_SIGN_COMMAND:-}" ]; then
		sh -c "$WINDOWS_SIGN_COMMAND \"\$1\"" sign "$program"
	elif [ -n "${WINDOWS_CERTIFICATE:-}" ]; then
		printf %s "${WINDOWS_CERTIFICATE_PASSWORD:-}" | osslsigncode sign -pkcs12 "$WINDOWS_CERTIFICATE" -readpass /dev/stdin \
			-h sha256 -n Unbowed ${WINDOWS_TIMESTAMP_URL:+-ts "$WINDOWS_TIMESTAMP_URL"} -in "$program" -out "$program.signed"
		mv "$program.signed" "$program"
	fi
done
