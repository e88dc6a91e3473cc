package character

import "unbowed/rules/journal"

// Writings lists all that a person wrote or chose a picture for.
func (c Character) Writings() []journal.Writing {
	all := []journal.Writing{
		{Name: "the name", Text: c.Name}, {Name: "the notes", Text: c.Notes}, {Name: "the background", Text: c.Background},
		{Name: "the gear", Text: c.Gear}, {Name: "the orientation", Text: string(c.Orientation), About: journal.Orientation},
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
	return all
}
