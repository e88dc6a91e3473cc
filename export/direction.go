package export

import (
	"slices"

	"unbowed/assets/direction"
)

// visual puts a line in the order that it is drawn in, from the left.
func (l line) visual() line {
	if !slices.ContainsFunc(l, func(g glyph) bool { return g.level > 0 }) {
		return l
	}
	l = slices.Clone(l)
	direction.Reorder(l, func(g glyph) direction.Level { return g.level })
	return l
}

// backward reports a line that is all of a right-to-left paragraph.
func (l line) backward() bool {
	return !slices.ContainsFunc(l, func(g glyph) bool { return g.level == 0 })
}
