package fightview

import (
	"cmp"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/words"
)

// actionsOfAnimals are their attacks in a fight, which are made on their owner's turn.
func (b *block) actionsOfAnimals(c *session.Character) (all []actionRow) {
	if !b.fight().Running() {
		return nil
	}
	targets := b.opponents()
	for _, animal := range c.Record.State.Animals {
		for _, weapon := range animal.Attacks {
			one := actionRow{
				kind: character.AnimalRow, name: animal.ShortName() + ": " + weapon.Name, verb: "Attack",
				detail: words.Joined(" · ", weapon.Describe(), animal.DescribePoints()+" hit points"),
				whyNot: cmp.Or(view.Problem(c.Check(action.AnimalAttack{Animal: animal.ID, Weapon: weapon.Key()})), words.When(len(targets) == 0, "Nobody is left to attack.")),
			}
			one.choices = func() (items []*fyne.MenuItem) {
				for _, target := range targets {
					attack := campaign.AnimalAttack{Owner: c.MemberID(), Animal: animal.ID, Weapon: weapon.Key(), At: target}
					items = append(items, b.item("At "+words.Shorten(b.nameOf(target), 40), attack))
				}
				return items
			}
			all = append(all, one)
		}
	}
	return all
}

// attacksOnAnimals is one more row for a foe, if the party has any that stand.
func (b *block) attacksOnAnimals(foe fight.Foe) []actionRow {
	var items []*fyne.MenuItem
	for _, member := range b.campaign.Present() {
		for _, animal := range member.Record.State.Animals {
			for _, weapon := range foe.Attacks {
				attack := campaign.AttackOnAnimal{Foe: b.actor.Foe, Owner: member.MemberID(), Animal: animal.ID, Weapon: weapon.Key()}
				if animal.Left > 0 {
					items = append(items, fyne.NewMenuItem(words.Shorten(weapon.Name, 24)+" at "+animal.ShortName(), func() { b.do(attack) }))
				}
			}
		}
	}
	if items == nil {
		return nil
	}
	return []actionRow{{kind: character.AnimalRow, name: "An animal or a hireling", verb: "Attack", whyNot: b.whyUnable(foe), choices: func() []*fyne.MenuItem { return items }}}
}
