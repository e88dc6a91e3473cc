package solo

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const usualSegments = 6

type clockRow struct {
	dial        *widgets.Dial
	name, count *widgets.Text
	back, tick  *widgets.Button
}

func (s *Screen) newClocks() fyne.CanvasObject {
	rows := widgets.NewRepeat(widgets.Column(8), func(place int) (clockRow, fyne.CanvasObject) {
		r := clockRow{
			dial: widgets.NewDial(40), name: widgets.NewText("", widgets.Strong).Lines(3), count: view.Small(""),
			back: widgets.NewIconButton(theme.ContentRemoveIcon(), "Take back a tick", func() { s.do(solo.TickClock{Clock: place, By: -1}) }),
			tick: widgets.NewButton("Tick", func() { s.do(solo.TickClock{Clock: place, By: 1}) }),
		}
		return r, widgets.Row(8, r.dial, widgets.Grow(widgets.Column(0, r.name, r.count)),
			widgets.Row(0, r.back, r.tick, s.mentionsButton(func() string { return s.game().Clocks[place].Name }),
				editButton("clock", func() { s.editClock(place) })))
	})
	empty := view.Small("A clock counts toward a danger or a goal. Tick it as things move; a twist may tick it for you.")
	s.onShow(func() {
		clocks := s.game().Clocks
		for i, row := range rows.Take(len(clocks)) {
			clock := clocks[i]
			row.dial.Set(clock.Filled, clock.Segments)
			row.name.Set(words.OneLine(clock.Name))
			row.count.Set(fmt.Sprintf("%d of %d", clock.Filled, clock.Segments))
			if clock.Full() {
				row.count.Set("Full: it happens")
			}
			s.guard(row.back, solo.TickClock{Clock: i, By: -1})
			s.guard(row.tick, solo.TickClock{Clock: i, By: 1})
		}
		widgets.Reveal(len(clocks) == 0, empty)
	})
	size := segmentPicker(usualSegments)
	add := s.adder("A new clock", func(text string) solo.Move { return solo.AddClock{Name: text, Segments: size.Value()} }, size.Button)
	return widgets.Column(8, widgets.NewLabel("CLOCKS", widgets.Overline), empty, rows.View, add)
}

func segmentPicker(segments int) *widgets.Picker[int] {
	var sizes []int
	for size := solo.MinSegments; size <= solo.MaxSegments; size++ {
		sizes = append(sizes, size)
	}
	picker := widgets.NewPicker(nil, widgets.Options(sizes, func(size int) string { return words.Count(size, "tick") })...)
	picker.Set(segments)
	return picker
}

func (s *Screen) editClock(place int) {
	clock := s.game().Clocks[place]
	name, size := view.NewEntryOf("", clock.Name), segmentPicker(clock.Segments)
	s.amend(widgets.Form{Title: "Edit the clock", About: view.Editing(s.campaign, "clock", place, clock.Name), Width: 480, Focus: name, Fields: []fyne.CanvasObject{
		widgets.Row(widgets.SmallGap, widgets.Grow(name), widgets.Wide(100, size.Button)),
	}}, func() solo.Move { return solo.EditClock{Clock: place, Name: name.Text, Segments: size.Value()} }, solo.RemoveClock{Clock: place})
}
