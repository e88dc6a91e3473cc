package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/internal/rows"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

const maxPrepared = 250

// Prepared is an encounter that is ready to begin. It is for the GM only, and holds its own copy of each kind of foe.
type Prepared struct {
	Name  string        `json:"name"`
	Notes string        `json:"notes,omitempty"`
	Foes  bestiary.Band `json:"foes"`
	// Together is as in Engage.
	Together bool `json:"together,omitempty"`
	// Spoils come on top of the foes' own.
	Spoils bestiary.Spoils `json:"spoils,omitzero"`
	// Picture is as a page's.
	Picture string `json:"picture,omitempty"`
	// Played marks one that has been begun.
	Played bool `json:"played,omitempty"`
}

// Label is its name.
func (p Prepared) Label() string { return p.Name }

// AllSpoils are its own and those of every foe.
func (p Prepared) AllSpoils() bestiary.Spoils {
	all := p.Spoils
	for _, group := range p.Foes {
		for range group.Count {
			all = all.Plus(group.Kind.Spoils)
		}
	}
	return all
}

func (p Prepared) validate() error {
	if len(p.Foes) == 0 {
		return errors.New("an encounter needs at least one foe")
	}
	return cmp.Or(character.CheckName("encounter's name", p.Name), character.CheckText(p.Notes), p.Foes.Validate(), p.Spoils.Validate())
}

func (s State) validatePrepared() error {
	return rows.Check("prepared encounters", s.Prepared, maxPrepared, Prepared.validate)
}

// Prepare adds an encounter, or changes the one that it Replaces.
type Prepare struct {
	Replaces  string
	Encounter Prepared
}

func (m Prepare) make(t *table) (err error) {
	prepared := m.Encounter
	prepared.Name = strings.TrimSpace(prepared.Name)
	t.Prepared, err = rows.WithNew(t.Prepared, "an encounter", m.Replaces, prepared)
	t.logEdit("Prepared " + words.Shorten(prepared.Name, 60))
	return cmp.Or(err, t.validatePrepared())
}

// DropPrepared removes a prepared encounter.
type DropPrepared struct{ Name string }

func (m DropPrepared) make(t *table) (err error) {
	t.Prepared, err = rows.Without(t.Prepared, "prepared encounter", m.Name)
	t.logEdit("Removed the encounter " + words.Shorten(m.Name, 60))
	return err
}

// Begin starts a prepared encounter, or in a fight brings its foes and its spoils in. It stays prepared, marked as played.
type Begin struct {
	Name string `json:"name"`
}

func (m Begin) make(t *table) error {
	index := kit.Index(t.Prepared, m.Name)
	if index < 0 {
		return fmt.Errorf("there is no prepared encounter %s", words.Quote(m.Name))
	}
	prepared, e := t.Prepared[index], &t.Encounter
	t.Prepared = slices.Clone(t.Prepared)
	t.Prepared[index].Played = true
	e.Name, e.Notes = cmp.Or(e.Name, prepared.Name), cmp.Or(e.Notes, prepared.Notes)
	e.Prize = e.Prize.Plus(prepared.Spoils)
	if err := e.Prize.Validate(); err != nil {
		return err
	}
	return Engage{Foes: prepared.Foes, Together: prepared.Together}.make(t)
}

// ReviseKind brings the prepared encounters' copies of a kind of foe up to date.
type ReviseKind struct {
	Replaces string
	Kind     bestiary.Kind
}

func (m ReviseKind) make(t *table) error {
	revised := false
	t.Prepared = slices.Clone(t.Prepared)
	for i := range t.Prepared {
		foes := slices.Clone(t.Prepared[i].Foes)
		for j := range foes {
			if strings.EqualFold(foes[j].Kind.Name, m.Replaces) {
				foes[j].Kind, revised = m.Kind, true
			}
		}
		t.Prepared[i].Foes = foes
	}
	if !revised {
		return fmt.Errorf("no prepared encounter has %s", words.Quote(m.Replaces))
	}
	t.logEdit("Changed " + words.Shorten(m.Kind.Name, 60) + " in the prepared encounters")
	return m.Kind.Validate()
}

// Kinds is all that a GM can pick from: ours, those of the prepared encounters, and the GM's own, each before the one earlier.
func (s State) Kinds(own bestiary.Bestiary) bestiary.Bestiary {
	var carried bestiary.Bestiary
	for _, prepared := range s.Prepared {
		for _, group := range prepared.Foes {
			if kit.Index(bestiary.Ours(), group.Kind.Name) < 0 {
				carried = append(carried, group.Kind)
			}
		}
	}
	return bestiary.Ours().With(slices.Concat(carried, own)...)
}
