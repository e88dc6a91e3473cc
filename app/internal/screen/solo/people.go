package solo

import (
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/character"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

type personRow struct {
	avatar     *view.Face
	name, note *widgets.Text
}

func (s *Screen) newPeople() fyne.CanvasObject {
	rows := widgets.NewRepeat(widgets.Column(8), func(place int) (personRow, fyne.CanvasObject) {
		r := personRow{view.NewFace(s.ui, 30), widgets.NewText("", widgets.Strong).Lines(2), view.Small("").Lines(4)}
		return r, widgets.Row(8, r.avatar.Avatar, widgets.Grow(widgets.Column(0, r.name, r.note)),
			widgets.Row(0, s.mentionsButton(func() string { return s.game().People[place].Title }), editButton("person", func() { s.editPerson(place) })))
	})
	empty := view.Small("Keep the people who matter here. A twist may have one of them make a move.")
	s.onShow(func() {
		people := s.game().People
		for i, row := range rows.Take(len(people)) {
			row.avatar.Show(view.Arms(people[i].Title, ""))
			row.name.Set(words.OneLine(people[i].Title))
			row.note.Say(words.OneLine(people[i].Text))
		}
		widgets.Reveal(len(people) == 0, empty)
	})
	add := s.adder("Name, and who they are", addPerson)
	return list(add, empty, rows.View,
		widgets.Flow(widgets.SmallGap, s.button("Meet someone", solo.MeetSomeone{}), s.button("Pick one at random", solo.PickPerson{})))
}

func (s *Screen) editPerson(place int) {
	person := s.game().People[place]
	name, note := view.NewEntryOf("", person.Title), widgets.NewNotesEntry("", 3)
	note.Set(person.Text)
	s.amend(widgets.Form{Title: "Edit the person", About: view.Editing(s.campaign, "person", place, person.Title), Width: 480, Focus: note, Fields: []fyne.CanvasObject{
		widgets.Labelled("Name", name), widgets.Labelled("Who they are", note),
	}}, func() solo.Move {
		return solo.EditPerson{Person: place, To: character.Note{Title: name.Text, Text: note.Text}}
	}, solo.RemovePerson{Person: place})
}

// addPerson reads "Osk, a ferryman".
func addPerson(text string) solo.Move {
	name, note, _ := strings.Cut(text, ",")
	return solo.AddPerson{Person: character.Note{Title: name, Text: words.Capital(strings.TrimSpace(note))}}
}
