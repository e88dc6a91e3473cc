package heroview

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/words"
)

// aim is someone whom a power or an item can be used on.
type aim struct {
	// key tells namesakes apart.
	key, name string
	targets   character.Targets
}

var (
	onMe      = aim{key: "me", name: "me"}
	onAnother = aim{key: "another", name: "another", targets: character.Another()}
)

// aims are the user, those of the same campaign, the animals, and anyone else.
func (p *Panel) aims() []aim {
	all := []aim{onMe}
	if table := p.hero.Campaign(); table != nil {
		for _, member := range table.Present() {
			if id := string(member.MemberID()); member != p.hero && !member.Record.State.Dead {
				all = append(all, aim{id, member.PartyName(), character.Targets{Members: []string{id}, Whom: member.PartyName()}})
			}
		}
	}
	for _, animal := range p.hero.Record.State.Animals {
		name := words.Shorten(animal.Label(), 60)
		all = append(all, aim{"animal " + string(animal.Key()), name, character.Targets{Animal: animal.Key(), Whom: name}})
	}
	return append(all, onAnother)
}

// aimOf is whom the player picked, if they are still there. What allows a save is not meant for its user.
func (p *Panel) aimOf(one action.Usable) aim {
	if key, picked := p.rolls.aims[one.Pin]; picked {
		all := p.aims()
		if at := slices.IndexFunc(all, func(other aim) bool { return other.key == key }); at >= 0 {
			return all[at]
		}
	}
	if one.Use.Save != "" && one.Use.Condition != nil {
		return onAnother
	}
	return onMe
}

// aimChoice is none for a use that only deals damage, which is never the user's.
func (p *Panel) aimChoice(one action.Usable) view.RowChoice {
	if one.Use.Heal.IsZero() && one.Use.Condition == nil {
		return view.RowChoice{}
	}
	present := p.aimOf(one)
	return view.RowChoice{Label: "On " + words.Shorten(present.name, 10), Items: func() (items []*fyne.MenuItem) {
		for _, other := range p.aims() {
			items = append(items, &fyne.MenuItem{Label: "On " + other.name, Checked: other.key == present.key, Action: func() {
				p.rolls.aims[one.Pin] = other.key
				p.show()
			}})
		}
		return items
	}}
}
