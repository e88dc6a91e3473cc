package words

import (
	"regexp"
	"sync"
)

// Pattern gives a regular expression that is compiled at its first use. Compiling them all would slow every start.
type Pattern func() *regexp.Regexp

// NewPattern takes one of the program's own expressions.
func NewPattern(expression string) Pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
