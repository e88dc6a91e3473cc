package character

import (
	"cmp"

	"unbowed/rules/journal"
)

// Writings lists all that a person wrote or chose a picture for.
func (c Character) Writings() []journal.Writing {
	all := []journal.Writing{
		{Name: "the name", Text: c.Name}, {Name: "the notes", Text: c.Notes}, {Name: "the background", Text: c.Background},
		{Name: "the orientation", Text: string(c.Orientation), About: journal.Orientation},
		{Name: "the portrait", Picture: string(c.Portrait)},
	}
	for _, weapon := range c.Weapons {
		all = append(all, journal.Writing{Name: "weapons", Text: weapon.Name})
	}
	for _, adjustment := range c.Adjustments {
		all = append(all, journal.Writing{Name: "adjustments", Text: adjustment.Label})
	}
	for _, resource := range c.Momentum.Resources {
		all = append(all, journal.Writing{Name: "class resources", Text: resource.Name})
	}
	for _, detail := range Details() {
		all = append(all, journal.Writing{Name: "the " + string(detail), Text: c.Details[detail]})
	}
	return append(all, c.rowWritings()...)
}

func (c Character) rowWritings() (all []journal.Writing) {
	c.ReadGear()
	all = append(all, journal.Writing{Name: "the gear", Text: c.Gear})
	add := func(kind, name, text string, about journal.Subject) {
		if text != "" {
			name += ": " + text
		}
		all = append(all, journal.Writing{Name: kind, Text: name, About: about})
	}
	for _, item := range c.Items {
		add("items", cmp.Or(item.Line, item.Name), item.Text, "")
	}
	for _, power := range c.Powers {
		add("powers", power.Name, power.Text, "")
	}
	for _, skill := range c.Skills {
		add("skills", skill.Name, skill.Text, "")
	}
	for _, condition := range c.Conditions {
		add("conditions", condition.Name, condition.Text, "")
	}
	for _, note := range c.TitledNotes {
		add("titled notes", note.Title, note.Text, journal.TitledNote)
	}
	return all
}
