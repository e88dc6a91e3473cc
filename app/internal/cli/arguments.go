package cli

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// arguments reads an action's words in order, and keeps the first mistake.
type arguments struct {
	rs    *ruleset.Ruleset
	rest  []string
	usage string
	err   error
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

func (a *arguments) fail(err error) { a.err = cmp.Or(a.err, err) }

func (a *arguments) number() int { return read(a, words.ParseNumber) }

// text takes all the remaining words.
func (a *arguments) text() string {
	if len(a.rest) > 1 {
		a.rest = []string{strings.Join(a.rest, " ")}
	}
	return read(a, func(typed string) (string, error) { return typed, nil })
}

func (a *arguments) expression() dice.Expr {
	expression, err := dice.Parse(a.text())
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
