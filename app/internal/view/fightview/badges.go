package fightview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/widgets"
)

// badges is a line of badges: as many as fit, and then a count of the rest.
type badges struct {
	view  *fyne.Container
	shown *widgets.Repeat[*widgets.Badge]
	all   []Mark
	width float32
}

func newBadges() *badges {
	m := &badges{}
	m.shown = widgets.NewRepeat(widgets.Row(4), func(int) (*widgets.Badge, fyne.CanvasObject) {
		badge := widgets.NewBadge()
		return badge, widgets.Stack(badge.View)
	})
	m.view = widgets.Reflow(func(size fyne.Size) {
		m.width = size.Width
		m.set(m.all)
	}, m.shown.View)
	return m
}

func (m *badges) set(all []Mark) {
	const margins, roomForCount = 24, 44
	m.all = all
	shown, room := all, m.width
	for i, mark := range all {
		room -= widgets.Caption.Width(mark.Text) + margins
		if room < 0 || (room < roomForCount && i < len(all)-1) {
			shown = append(slices.Clone(all[:i]), Mark{fmt.Sprintf("+%d", len(all)-i), widgets.Dim})
			break
		}
	}
	if m.width < roomForCount {
		shown = nil
	}
	for i, badge := range m.shown.Take(len(shown)) {
		badge.Say(shown[i].Text, shown[i].Ink)
	}
}
