package cli

import (
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/odds"
	"unbowed/rules/sheet"
)

// rowsView is the part of show's JSON that lists what a character has and can do.
type rowsView struct {
	Items      []itemView                  `json:"items"`
	Animals    []animalView                `json:"animals"`
	Load       float64                     `json:"load"`
	NextLevel  *int                        `json:"next_level"`
	Powers     []powerView                 `json:"powers"`
	Skills     []skillView                 `json:"skills"`
	Conditions []conditionView             `json:"conditions"`
	Details    map[character.Detail]string `json:"details"`
	Notebook   []noteView                  `json:"titled_notes"`
	Pinned     []pinView                   `json:"pinned"`
}

type itemView struct {
	ID       kit.ID    `json:"id"`
	Name     string    `json:"name"`
	Text     string    `json:"text"`
	Quantity int       `json:"quantity"`
	Place    kit.Place `json:"place"`
	Charges  *int      `json:"charges"`
	In       *string   `json:"in"`
}

type animalView struct {
	Name      string  `json:"name"`
	HitPoints int     `json:"hp"`
	Load      float64 `json:"load"`
}

type pinView struct {
	Kind character.RowKind `json:"kind"`
	Name string            `json:"name"`
}

type powerView struct {
	Name     string `json:"name"`
	UsesLeft *int   `json:"uses_left"`
}

type skillView struct {
	Name   string  `json:"name"`
	Chance float64 `json:"chance"`
}

type conditionView struct {
	Name   string `json:"name"`
	Rounds *int   `json:"rounds"`
	Days   *int   `json:"days"`
}

type noteView struct {
	Title   string         `json:"title"`
	Text    string         `json:"text"`
	Private bool           `json:"private"`
	Topic   notebook.Topic `json:"topic,omitempty"`
	Closed  bool           `json:"closed,omitempty"`
}

// viewEach gives an empty list, never null, for no rows.
func viewEach[R, V any](rows []R, view func(R) V) []V {
	views := make([]V, len(rows))
	for i, row := range rows {
		views[i] = view(row)
	}
	return views
}

func viewRows(s sheet.Sheet) rowsView {
	c := s.Character
	v := rowsView{
		Load: s.Load(), NextLevel: orNull(s.Progress().Next), Details: make(map[character.Detail]string),
		Pinned: viewEach(s.Pinned(), func(pin character.Pin) pinView {
			row, _ := s.Row(pin)
			return pinView{pin.Kind, row.Label()}
		}),
		Items: viewEach(s.Character.Items, func(item kit.Item) itemView {
			holder := c.Holder(item)
			return itemView{item.Key(), item.Name, item.Text, item.Quantity, item.Where(), when(item.Charges > 0, item.ChargesLeft()), when(holder != "", holder)}
		}),
		Animals: viewEach(c.Animals, func(animal bestiary.Animal) animalView {
			return animalView{animal.Name, animal.Left, c.Items.LoadOn(animal.ID)}
		}),
		Powers: viewEach(listedPowers(s), func(power kit.Power) powerView {
			return powerView{power.Name, when(power.Uses > 0, power.UsesLeft())}
		}),
		Skills: viewEach(s.Skills(), func(skill kit.Skill) skillView {
			return skillView{skill.Name, odds.PassFor(c, s.Skill(skill))}
		}),
		Conditions: viewEach(c.Conditions, func(held kit.Condition) conditionView {
			return conditionView{held.Name, orNull(held.Lasts.Rounds), orNull(held.Lasts.Days)}
		}),
		Notebook: viewEach(c.Notebook, func(note notebook.Page) noteView {
			return noteView{note.Title, note.Text, note.Private, note.Topic, note.Closed}
		}),
	}
	for _, detail := range character.Details() {
		v.Details[detail] = c.Details[detail]
	}
	return v
}
