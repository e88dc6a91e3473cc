package format

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	// reading forgives a file that was edited by hand: a key may be in any case, and of two alike the last counts.
	reading = json.JoinOptions(json.MatchCaseInsensitiveNames(true), jsonv1.MatchCaseSensitiveDelimiter(true), jsontext.AllowDuplicateNames(true))
	// writing has omitempty leave out a false and a zero too.
	writing = json.JoinOptions(jsonv1.OmitEmptyWithLegacySemantics(true), json.FormatNilSliceAsNull(true), json.FormatNilMapAsNull(true),
		json.Deterministic(true), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	indented = jsontext.WithIndent("  ")
)

// Encode gives a value as an indented file.
func Encode(value any) ([]byte, error) {
	data, err := json.Marshal(value, writing, indented)
	return append(data, '\n'), err
}

// Text reads a file however an editor saved it: with a byte-order mark, or as UTF-16.
func Text(r io.Reader) io.Reader {
	// Most headers fit, so that a list takes one read for each file.
	buffered := bufio.NewReaderSize(r, 1536)
	if start, _ := buffered.Peek(1); string(start) == "{" {
		return buffered
	}
	return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
}

// asUTF8 is Text for a whole file. One with no mark before its brace is not copied.
func asUTF8(data []byte) (text []byte, err error) {
	text = data
	if !bytes.HasPrefix(data, []byte("{")) {
		text, err = io.ReadAll(Text(bytes.NewReader(data)))
	}
	if err == nil && !utf8.Valid(text) {
		err = errors.New("it is not text in UTF-8; save it again in that encoding")
	}
	return text, err
}

// decoders are used again, since making one costs more than reading a header with it.
var decoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// ReadSection reads a file as far as one of its keys.
func ReadSection(r io.Reader, key string, into any) error {
	decoder := decoders.Get().(*jsontext.Decoder)
	defer decoders.Put(decoder)
	decoder.Reset(Text(r), reading)
	token, err := decoder.ReadToken()
	if errors.Is(err, io.EOF) {
		return errors.New("it is empty")
	}
	for isObject := token.Kind() == '{'; isObject; {
		token, err = decoder.ReadToken()
		switch {
		case err != nil:
		case token.Kind() == '}':
			isObject = false
		case strings.EqualFold(token.String(), key):
			return explain(json.UnmarshalDecode(decoder, into), nil)
		default:
			err = decoder.SkipValue()
		}
		if err != nil {
			return explain(err, nil)
		}
	}
	return fieldError{key, "is missing"}
}

// Limits that keep a small hostile file from becoming a large structure. A real file nests 8 deep.
const (
	MaxSize    = 64 << 20
	maxNesting = 64
	maxObjects = 2_000_000
	maxString  = 4 << 20
)

// ErrTooLarge refuses a file over MaxSize.
var ErrTooLarge = errors.New("it is over the limit of 64 MB")

// mayPassLimits spares nearly every file the slower checkLimits. No JSON string spans two lines.
func mayPassLimits(text []byte) bool {
	for line := range bytes.Lines(text) {
		if len(line) > maxString {
			return true
		}
	}
	return bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("[")) > maxObjects
}

func checkLimits(text []byte) error {
	decoder, objects := jsontext.NewDecoder(bytes.NewBuffer(text), reading), 0
	for {
		before := decoder.InputOffset()
		token, err := decoder.ReadToken()
		if token.Kind() == '{' || token.Kind() == '[' {
			objects++
		}
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return explain(err, text)
		case decoder.InputOffset()-before > maxString && len(token.String()) > maxString:
			return errors.New("it has a text longer than the limit of 4 MB")
		case decoder.StackDepth() > maxNesting:
			return errors.New("it nests deeper than the limit of 64")
		case objects > maxObjects:
			return errors.New("it has more parts than the limit of 2 million")
		}
	}
}

type fieldError struct{ field, fault string }

func (e fieldError) Error() string { return "its field " + e.field + " " + e.fault }

// explain names the field of a mistake, and its line in the text as it was stored, if that is given.
func explain(err error, text []byte) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("it is cut short")
	}
	if syntax, is := errors.AsType[*jsontext.SyntacticError](err); is && text == nil {
		return fmt.Errorf("it is damaged (%w)", syntax.Err)
	} else if is {
		return fmt.Errorf("it is damaged at line %d (%w)", lineAt(text, syntax.ByteOffset), syntax.Err)
	}
	wrong, is := errors.AsType[*json.SemanticError](err)
	if !is {
		return err
	} else if wrong.JSONPointer == "" {
		return errors.New("it is not a JSON object")
	}
	mistake := fieldError{strings.Join(slices.Collect(wrong.JSONPointer.Tokens()), "."), "cannot hold that value"}
	if wrong.Err != nil && wrong.JSONKind != '0' {
		mistake.fault += " (" + wrong.Err.Error() + ")"
	}
	// An upgrade moves fields, so the offset of the mistake would not tell its line.
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text), reading)
	for decoder.StackPointer() != wrong.JSONPointer {
		if _, err := decoder.ReadToken(); err != nil {
			return mistake
		}
	}
	return fmt.Errorf("at line %d, %w", lineAt(text, decoder.InputOffset()), mistake)
}

func lineAt(text []byte, offset int64) int {
	return 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n"))
}
