package migrate

import (
	"errors"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// object is a JSON object. Its values are objects, []any, string, float64, bool or nil.
// An upgrade passes over a value of the wrong type, which decoding then reports by its field.
type object = map[string]any

// keepLongNumbers leaves raw a number that a float64 would round, such as another program's id.
var keepLongNumbers = json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, into *any) error {
	const exactDigits = 15
	if decoder.PeekKind() != '0' {
		return errors.ErrUnsupported
	}
	raw, err := decoder.ReadValue()
	*into = raw.Clone()
	if number, tooLarge := strconv.ParseFloat(string(raw), 64); tooLarge == nil && len(raw) <= exactDigits {
		*into = number
	}
	return err
})

// as gives a value as a type, or else the zero value.
func as[T any](value any) T {
	typed, _ := value.(T)
	return typed
}

// objects lists those of a list.
func objects(list any) (all []object) {
	for _, value := range as[[]any](list) {
		if one, is := value.(object); is {
			all = append(all, one)
		}
	}
	return all
}

func clone(value any) any {
	switch value := value.(type) {
	case object:
		copied := make(object, len(value))
		for key, inner := range value {
			copied[key] = clone(inner)
		}
		return copied
	case []any:
		copied := slices.Clone(value)
		for i := range copied {
			copied[i] = clone(copied[i])
		}
		return copied
	}
	return value
}
