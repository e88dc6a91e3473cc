package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/app/internal/store"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// arguments reads an action's words in order, and keeps the first mistake.
type arguments struct {
	library store.Library
	rs      *ruleset.Ruleset
	c       character.Character
	rest    []string
	usage   string
	err     error
	// remarks say how the words were read, and are printed before what happens.
	remarks []string
	// pictures are the portraits that the action names, for the document to hold.
	pictures [][]byte
}

// read takes the next word through a parser.
func read[T any](a *arguments, parse func(string) (T, error)) (value T) {
	if len(a.rest) == 0 {
		a.fail(fmt.Errorf("something is missing; the action is: %s", a.usage))
		return value
	}
	value, err := parse(a.rest[0])
	a.fail(err)
	a.rest = a.rest[1:]
	return value
}

// name takes a known name, which may have been typed as several words.
func name[S ~string](a *arguments, kind string, known []S) S {
	for count := len(a.rest); count > 1; count-- {
		if found, err := words.Match(kind, strings.Join(a.rest[:count], " "), known); err == nil {
			a.rest = a.rest[count:]
			return found
		}
	}
	return read(a, func(typed string) (S, error) { return words.Match(kind, typed, known) })
}

func optionalName[S ~string](a *arguments, kind string, known []S) S {
	if len(a.rest) == 0 {
		return ""
	}
	return name(a, kind, known)
}

// stat takes an attribute, in short or in full, or one of the other known stats.
func (a *arguments) stat(kind string, known []kit.Stat) kit.Stat {
	if len(a.rest) > 0 {
		if attribute, err := kit.ParseAttribute(a.rest[0]); err == nil {
			a.rest[0] = string(attribute)
		}
	}
	return name(a, kind, known)
}

func (a *arguments) optionalAttribute() kit.Attribute {
	if len(a.rest) == 0 {
		return ""
	}
	return read(a, kit.ParseAttribute)
}

// option takes a KEY=VALUE word from anywhere, if it is there.
func option[T any](a *arguments, key string, into *T, parse func(string) (T, error)) {
	given := false
	a.rest = slices.DeleteFunc(a.rest, func(word string) bool {
		typed, text, found := strings.Cut(word, "=")
		if !found || words.Slug(typed) != key {
			return false
		}
		value, err := parse(text)
		if given {
			a.fail(fmt.Errorf("%s is given twice", key))
		} else if err != nil {
			a.fail(fmt.Errorf("for %s, %w", key, err))
		}
		*into, given = value, true
		return true
	})
}

func parseText(text string) (string, error) { return text, nil }

// parseCount refuses 0, which an action would take for a number that was left out.
func parseCount(text string) (int, error) {
	n, err := words.ParseNumber(text)
	return n, cmp.Or(err, character.CheckRange("the number", n, 1, character.MaxAmount))
}

func (a *arguments) sheet() sheet.Sheet { return sheet.Derive(a.rs, a.c) }

func (a *arguments) fail(err error) { a.err = cmp.Or(a.err, err) }

func (a *arguments) number() int { return read(a, words.ParseNumber) }

// text takes all the remaining words.
func (a *arguments) text() string {
	if len(a.rest) > 1 {
		a.rest = []string{strings.Join(a.rest, " ")}
	}
	return read(a, parseText)
}

func (a *arguments) optionalText() string {
	if len(a.rest) == 0 {
		return ""
	}
	return a.text()
}

func (a *arguments) expression(parse func(string) (dice.Expr, error)) dice.Expr {
	expression, err := parse(a.text())
	a.fail(err)
	return expression
}

// lastWord takes a word from the end, if it is there.
func (a *arguments) lastWord(word string) bool {
	last := len(a.rest) - 1
	if last < 0 || words.Slug(a.rest[last]) != word {
		return false
	}
	a.rest = a.rest[:last]
	return true
}

func (a *arguments) finish() error {
	if len(a.rest) > 0 {
		a.fail(fmt.Errorf("%s is one word too many; the action is: %s", words.Quote(a.rest[0]), a.usage))
	}
	return a.err
}
