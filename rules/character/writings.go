package character

import (
	"cmp"

	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// Writings lists all that a person wrote or chose a picture for.
func (c Character) Writings() []journal.Writing {
	all := []journal.Writing{
		{Name: "the name", Text: c.Name}, {Name: "the notes", Text: c.Notes}, {Name: "the background", Text: c.Background},
		{Name: "the orientation", Text: string(c.Orientation), About: journal.Orientation},
		{Name: "the portrait", Picture: string(c.Portrait)},
	}
	for _, weapon := range c.Attacks {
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

// ItemWritings lists what people wrote of some items.
func ItemWritings(items kit.Items) (all []journal.Writing) {
	for _, item := range items {
		all = append(all, rowWriting("items", cmp.Or(item.Line, item.Name), item.Text))
		for _, power := range item.Powers {
			all = append(all, rowWriting("powers", power.Name, power.Text))
		}
	}
	return all
}

func rowWriting(list, name, text string) journal.Writing {
	return journal.Writing{Name: list, Text: words.Joined(": ", name, text)}
}

func (c Character) rowWritings() []journal.Writing {
	all := ItemWritings(c.Items)
	for _, power := range c.Powers {
		all = append(all, rowWriting("powers", power.Name, power.Text))
	}
	for _, animal := range c.Animals {
		all = append(all, journal.Writing{Name: "animals", Text: animal.Name})
	}
	for _, skill := range c.Skills {
		all = append(all, rowWriting("skills", skill.Name, skill.Text))
	}
	for _, condition := range c.Conditions {
		all = append(all, rowWriting("conditions", condition.Name, condition.Text))
	}
	for _, note := range c.Notebook {
		writing := rowWriting("the notebook", note.Title, note.Text)
		writing.About = journal.TitledNote
		all = append(all, writing)
	}
	return all
}
