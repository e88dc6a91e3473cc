package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"unbowed/app/internal/migrate"

	strictjson "github.com/go-json-experiment/json"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// text reads a file however an editor saved it: with a byte-order mark, or as UTF-16.
func text(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// decoded is text for a whole file. One with no mark before its brace is not copied.
func decoded(data []byte) ([]byte, error) {
	if bytes.HasPrefix(data, []byte("{")) {
		return data, nil
	}
	return io.ReadAll(text(bytes.NewReader(data)))
}

func unmarshal[T any](data []byte, into *T) error {
	_, _, err := unmarshalKnown(data, into)
	return err
}

// unmarshalKnown also gives the data as UTF-8, and whether it may have keys that were not read.
func unmarshalKnown[T any](data []byte, into *T) (plain []byte, hasForeign bool, err error) {
	plain, err = decoded(data)
	if err != nil {
		return nil, false, err
	}
	// Package json would mangle the accents of an older encoding, and the next save keep that.
	if !utf8.Valid(plain) {
		return nil, false, errors.New("it is not text in UTF-8; save it again in that encoding")
	}
	if err := checkShape(plain); err != nil {
		return nil, false, err
	}
	// The newer package is twice as quick, and takes only a file as we write it. The older forgives, and explains.
	if strictjson.Unmarshal(plain, into, strictjson.RejectUnknownMembers(true)) == nil {
		return plain, false, nil
	}
	return plain, true, locate(plain, json.Unmarshal(plain, into))
}

// Limits that keep a small hostile file from becoming a large structure. A real file nests 8 deep.
const (
	maxNesting = 64
	maxObjects = 2_000_000
	maxString  = 4 << 20
)

func checkShape(plain []byte) error {
	depth, objects := 0, 0
	for i := 0; i < len(plain); i++ {
		switch plain[i] {
		case '"':
			opened := i
			i = closingQuote(plain, opened)
			if i-opened > maxString+1 {
				return errors.New("it has a text longer than the limit of 4 MB")
			}
		case '{', '[':
			depth, objects = depth+1, objects+1
			if depth > maxNesting {
				return errors.New("it nests deeper than the limit of 64")
			} else if objects > maxObjects {
				return errors.New("it has more parts than the limit of 2 million")
			}
		case '}', ']':
			depth--
		}
	}
	return nil
}

func closingQuote(plain []byte, opened int) int {
	i := opened + 1
	for ; i < len(plain) && plain[i] != '"'; i++ {
		if plain[i] == '\\' {
			i++
		}
	}
	return i
}

func locate(plain []byte, err error) error {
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

func upgraded(data []byte, upgrades migrate.Upgrades, version int) ([]byte, error) {
	if version >= upgrades.Version() {
		return data, nil
	}
	plain, _, err := unmarshalKnown(data, &struct{}{})
	if err != nil {
		return nil, err
	}
	return upgrades.Apply(plain, version)
}

// readVersioned is for a file that states its version at the top.
func readVersioned[T any](path string, upgrades migrate.Upgrades, into *T) error {
	var stated struct{ Version int }
	data, err := readFile(path)
	if err == nil {
		err = unmarshal(data, &stated)
	}
	if err == nil {
		data, err = upgraded(data, upgrades, stated.Version)
	}
	if err == nil {
		err = unmarshal(data, into)
	}
	return failed("open", path, err)
}
