package solo

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

type threadRow struct {
	place int
	check *widgets.Check
}

func (s *Screen) newThreads() fyne.CanvasObject {
	rows := widgets.NewRepeat(widgets.Column(0), func(int) (*threadRow, fyne.CanvasObject) {
		r := &threadRow{}
		r.check = widgets.NewCheck("", func(closed bool) {
			if !s.do(solo.ToggleThread{Thread: r.place}) {
				r.check.Set(!closed)
			}
		})
		return r, widgets.Row(0, widgets.Grow(r.check.View), s.mentionsButton(func() string { return s.game().Threads[r.place].Title }),
			editButton("thread", func() { s.editThread(r.place) }))
	})
	empty := view.Small("A thread is a goal or an open question. Twists pull on the open ones; tick one to close it.")
	pick := s.button("Pick one at random", solo.PickThread{})
	s.onShow(func() {
		game := s.game()
		places := game.OpenThreads()
		for place, thread := range game.Threads {
			if thread.Closed {
				places = append(places, place)
			}
		}
		for i, row := range rows.Take(len(places)) {
			thread, style := game.Threads[places[i]], widgets.Body
			if thread.Closed {
				style = style.In(widgets.Dim)
			}
			row.place = places[i]
			row.check.Set(thread.Closed)
			row.check.Label.Set(words.OneLine(thread.Title))
			row.check.Label.Restyle(style)
		}
		widgets.Reveal(len(places) == 0, empty)
		widgets.Reveal(len(places) > 0, pick)
	})
	return list(s.adder("A new thread", func(text string) solo.Move { return solo.AddThread{Title: text} }), empty, rows.View, widgets.Row(0, pick))
}

func (s *Screen) editThread(place int) {
	title := view.NewEntryOf("", s.game().Threads[place].Title)
	s.amend(widgets.Form{Title: "Edit the thread", About: view.Editing(s.campaign, "thread", place, title.Text), Width: 480, Focus: title, Fields: []fyne.CanvasObject{title}},
		func() solo.Move { return solo.RenameThread{Thread: place, Title: title.Text} }, solo.RemoveThread{Thread: place})
}
