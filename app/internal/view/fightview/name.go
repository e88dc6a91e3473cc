package fightview

import (
	"regexp"

	"fyne.io/fyne/v2"

	"unbowed/rules/words"
	"unbowed/widgets"
)

// nameLine shortens a name that does not fit before its number or mark, which is all that tells namesakes apart.
type nameLine struct {
	view  *fyne.Container
	text  *widgets.Text
	whole string
	width float32
}

func newNameLine() *nameLine {
	n := &nameLine{text: widgets.NewText("", widgets.Strong).Lines(1)}
	n.view = widgets.Reflow(func(size fyne.Size) {
		n.width = size.Width
		n.set(n.whole)
	}, n.text)
	return n
}

var numbered = regexp.MustCompile(`^(.+)( \d+| \(.{1,12}\))$`)

func (n *nameLine) set(name string) {
	const mostLetters = 60
	n.whole = name
	if parts := numbered.FindStringSubmatch(name); parts != nil {
		kind, number := parts[1], parts[2]
		for letters := min(len(kind), mostLetters); letters > 0 && widgets.Strong.Width(name) > n.width; letters-- {
			name = words.Shorten(kind, letters) + number
		}
	}
	n.text.Set(name)
}
