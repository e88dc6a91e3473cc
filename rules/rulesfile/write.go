package rulesfile

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The encoder of the TOML library writes every nested row under a heading of its own, and every zero.
// These functions write rows as the built-in data has them.

const lineWidth = 110

// typedSigns are those that a GM can type again.
var typedSigns = strings.NewReplacer("−", "-", "–", "-", "×", "*", "÷", "/")

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

// pair is a key with its value.
type pair struct {
	key   string
	value reflect.Value
}

// same reports two values that a file would hold alike.
func same(a, b any) bool {
	return reflect.DeepEqual(a, b) || inline(reflect.ValueOf(a)) == inline(reflect.ValueOf(b))
}

// writeKeys writes a struct or a map, a key to a line.
func writeKeys(table any) string {
	var text strings.Builder
	for _, p := range pairsOf(reflect.ValueOf(table)) {
		line := p.key + " = " + inline(p.value)
		if len(line) > lineWidth && p.value.Kind() == reflect.Slice && p.value.Index(0).Kind() != reflect.Int {
			line = p.key + " = [\n  " + strings.Join(elements(p.value), ",\n  ") + ",\n]"
		}
		text.WriteString(line + "\n")
	}
	return text.String()
}

// pairsOf leaves out the fields that hold nothing.
func pairsOf(table reflect.Value) (pairs []pair) {
	if table.Kind() == reflect.Map {
		for key, value := range table.Seq2() {
			pairs = append(pairs, pair{writeKey(key.String()), value})
		}
		slices.SortFunc(pairs, func(a, b pair) int { return cmp.Compare(a.key, b.key) })
		return pairs
	}
	for field, value := range table.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if field.IsExported() && key != "-" && !isEmpty(value) {
			pairs = append(pairs, pair{cmp.Or(key, strings.ToLower(field.Name)), value})
		}
	}
	return pairs
}

func isEmpty(value reflect.Value) bool {
	if value.Kind() == reflect.Slice || value.Kind() == reflect.Map {
		return value.Len() == 0
	}
	return value.IsZero()
}

func elements(list reflect.Value) (texts []string) {
	for _, element := range list.Seq2() {
		texts = append(texts, inline(element))
	}
	return texts
}

func inline(value reflect.Value) string {
	// Dice, ranges and formulas are written as they are read.
	if typed, is := value.Interface().(fmt.Stringer); is {
		return quote(typedSigns.Replace(typed.String()))
	}
	switch value.Kind() {
	case reflect.Pointer:
		return inline(value.Elem())
	case reflect.String:
		return quote(value.String())
	case reflect.Slice:
		return "[" + strings.Join(elements(value), ", ") + "]"
	case reflect.Struct, reflect.Map:
		var keys []string
		for _, p := range pairsOf(value) {
			keys = append(keys, p.key+" = "+inline(p.value))
		}
		return "{ " + strings.Join(keys, ", ") + " }"
	default:
		return fmt.Sprint(value.Interface())
	}
}

func writeKey(key string) string {
	if bareKey.MatchString(key) {
		return key
	}
	return quote(key)
}

func quote(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case r == '\n':
			quoted.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
