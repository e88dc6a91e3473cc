package solo

import (
	"cmp"
	"errors"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// Person is someone who matters to the story.
type Person struct {
	Name string `json:"name"`
	Note string `json:"note,omitempty"`
}

func (p Person) validate() error {
	return cmp.Or(character.CheckName("name", p.Name), checkOptional("note", p.Note))
}

func (p Person) tidy() Person { return Person{words.OneLine(p.Name), words.OneLine(p.Note)} }

func (s State) everyone() []int { return placesWhere(s.People, func(Person) bool { return true }) }

// AddPerson puts someone on the list.
type AddPerson struct{ Person Person }

func (m AddPerson) check(s State) error {
	return cmp.Or(checkRoom("people", len(s.People), maxPeople), m.Person.validate())
}

func (m AddPerson) apply(t *turn) {
	person := m.Person.tidy()
	t.People = append(t.People, person)
	t.log(journal.Plain, "Met "+person.Name, person.Note, t.working())
}

// MeetSomeone draws a name and a person, and puts them on the list.
type MeetSomeone struct{}

func (MeetSomeone) check(s State) error { return checkRoom("people", len(s.People), maxPeople) }

func (MeetSomeone) apply(t *turn) {
	name, names := t.draw(Name), ideas()[Name]
	// A name already in the story gives way to the next free one.
	start := slices.Index(names, name)
	for _, other := range slices.Concat(names[start:], names[:start]) {
		if !slices.ContainsFunc(t.People, func(p Person) bool { return p.Name == other }) {
			name = other
			break
		}
	}
	AddPerson{Person{name, t.draw(Stranger)}}.apply(t)
}

// EditPerson rewrites the person at a place in the list.
type EditPerson struct {
	Person int
	To     Person
}

func (m EditPerson) check(s State) error {
	return cmp.Or(checkPlace("person", m.Person, len(s.People)), m.To.validate())
}

func (m EditPerson) apply(t *turn) {
	person := m.To.tidy()
	t.People[m.Person] = person
	t.log(journal.Plain, "More about "+person.Name, person.Note)
}

// RemovePerson takes someone off the list.
type RemovePerson struct{ Person int }

func (m RemovePerson) check(s State) error { return checkPlace("person", m.Person, len(s.People)) }

func (m RemovePerson) apply(t *turn) {
	t.log(journal.Plain, t.People[m.Person].Name+" left the story")
	t.People = without(t.People, m.Person)
}

// PickPerson chooses someone from the list at random.
type PickPerson struct{}

func (PickPerson) check(s State) error {
	if len(s.People) == 0 {
		return errors.New("nobody is on the list yet")
	}
	return nil
}

func (PickPerson) apply(t *turn) {
	person := t.People[t.pick(t.everyone())]
	t.log(journal.Omen, person.Name, person.Note, "Picked from the people", t.working())
}
