package solo

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/internal/rows"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

func checkPerson(person character.Note) error {
	return cmp.Or(character.CheckName("name", person.Title), character.CheckText(person.Text))
}

func tidied(person character.Note) character.Note {
	person.Title, person.Text = words.OneLine(person.Title), strings.TrimSpace(person.Text)
	return person
}

// about is a person's text, fit for a line of the journal.
func about(person character.Note) string { return words.Shorten(person.Text, character.MaxNameLength) }

func (s Game) everyone() []int {
	return placesWhere(s.People, func(character.Note) bool { return true })
}

// AddPerson puts someone on the list.
type AddPerson struct{ Person character.Note }

func (m AddPerson) check(Game) error { return checkPerson(m.Person) }

func (m AddPerson) apply(t *turn) {
	person := tidied(m.Person)
	t.People = append(t.People, person)
	t.log(journal.Plain, "Met "+person.Title, about(person), t.working())
}

// MeetSomeone draws a name and a person, and puts them on the list.
type MeetSomeone struct{}

func (MeetSomeone) check(Game) error { return nil }

func (MeetSomeone) apply(t *turn) {
	name, names := t.draw(Name), ideas()[Name]
	// A name already in the story gives way to the next free one.
	start := slices.Index(names, name)
	for _, other := range slices.Concat(names[start:], names[:start]) {
		if !slices.ContainsFunc(t.People, func(p character.Note) bool { return p.Title == other }) {
			name = other
			break
		}
	}
	AddPerson{character.Note{Title: name, Text: t.draw(Stranger)}}.apply(t)
}

// EditPerson rewrites the person at a place in the list.
type EditPerson struct {
	Person int
	To     character.Note
}

func (m EditPerson) check(s Game) error {
	return cmp.Or(checkPlace("person", m.Person, len(s.People)), checkPerson(m.To))
}

func (m EditPerson) apply(t *turn) {
	person := tidied(m.To)
	t.People[m.Person] = person
	t.log(journal.Plain, "More about "+person.Title, about(person))
}

// RemovePerson takes someone off the list.
type RemovePerson struct{ Person int }

func (m RemovePerson) check(s Game) error { return checkPlace("person", m.Person, len(s.People)) }

func (m RemovePerson) apply(t *turn) {
	t.log(journal.Plain, t.People[m.Person].Title+" left the story")
	t.People = rows.Drop(t.People, m.Person)
}

// PickPerson chooses someone from the list at random.
type PickPerson struct{}

func (PickPerson) check(s Game) error {
	if len(s.People) == 0 {
		return errors.New("nobody is on the list yet")
	}
	return nil
}

func (PickPerson) apply(t *turn) {
	person := t.People[t.pick(t.everyone())]
	t.log(journal.Omen, person.Title, about(person), "Picked from the people", t.working())
}
