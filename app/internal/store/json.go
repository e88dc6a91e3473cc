package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// text reads a file however an editor saved it: with a byte-order mark, or as UTF-16.
func text(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

func unmarshal[T any](data []byte, into *T) error {
	plain, err := io.ReadAll(text(bytes.NewReader(data)))
	if err != nil {
		return err
	}
	// Package json would mangle the accents of an older encoding, and the next save keep that.
	if !utf8.Valid(plain) {
		return errors.New("it is not text in UTF-8; save it again in that encoding")
	}
	err = json.Unmarshal(plain, into)
	line := func(offset int64) int { return 1 + bytes.Count(plain[:min(int(offset), len(plain))], []byte("\n")) }
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		// The field's name stops at a map, so only the line tells which key.
		return fmt.Errorf("at line %d, %w", line(mistyped.Offset), explainJSON(err))
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && int(syntax.Offset) < len(plain) {
		return fmt.Errorf("it is damaged at line %d (%w)", line(syntax.Offset), err)
	} else if ok {
		err = io.ErrUnexpectedEOF
	}
	return explainJSON(err)
}

func explainJSON(err error) error {
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("its field %s cannot hold that %s", mistyped.Field, mistyped.Value)
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("it is cut short")
	}
	return fmt.Errorf("it is damaged (%w)", err)
}
