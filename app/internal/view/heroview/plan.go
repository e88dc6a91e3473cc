package heroview

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// plan is what a button says and does, with what the player has said about the next roll.
type plan struct {
	verb, aside, hint string
	action            action.Action
	// unaffected marks one that leaves what was said for a later roll.
	unaffected bool
}

func (p *Panel) plan(one action.Usable) plan {
	switch row := one.Row.(type) {
	case kit.Attack:
		return p.planAttack(row)
	case kit.Skill:
		return p.planSkill(row)
	case kit.Power:
		return p.planPower(row, one)
	}
	use := action.UseItem{Item: one.ID, Targets: p.aimOf(one).targets}
	return plan{verb: "Use", aside: cmp.Or(one.Cost, fmt.Sprint(one.Left, " left")), action: use, unaffected: true}
}

func (p *Panel) planAttack(weapon kit.Attack) plan {
	s, next := p.hero.Sheet, p.rolls.next
	a := action.Attack{Weapon: weapon.Key(), ArmorClass: next.Target(), Circumstances: next.Circumstances(s.AttackSituations(weapon))}
	test := a.Test(s)
	return plan{verb: "Attack", aside: cmp.Or(p.rolls.chance(test), words.Signed(test.Modifiers.Total())), hint: explainTest(test), action: a}
}

func (p *Panel) planSkill(skill kit.Skill) plan {
	s, next := p.hero.Sheet, p.rolls.next
	a := action.UseSkill{Skill: skill.Key(), Circumstances: next.Circumstances(s.SkillSituations(skill))}
	if skill.Check.Attribute != "" {
		a.Target = next.Target()
	}
	test := a.Test(s)
	return plan{verb: "Roll", aside: p.rolls.chance(test), hint: explainTest(test), action: a}
}

func (p *Panel) planPower(power kit.Power, one action.Usable) plan {
	a, affected := p.rolls.next.ForPower(power)
	a.Targets = p.aimOf(one).targets
	aside := cmp.Or(p.costOf(power), view.Unless(!one.Counted, fmt.Sprint(one.Left, " left")))
	hint := view.Unless(one.Cost == "", "It costs "+one.Cost+".")
	return plan{verb: "Use", aside: words.When(fitsButton(aside), aside), hint: hint, action: a, unaffected: !affected}
}

// costOf is what a power would take now, in brief.
func (p *Panel) costOf(power kit.Power) string {
	cost := p.hero.Sheet.Cost(power)
	cost.Circle = action.SlotFor(p.hero.Sheet.Character, cost.Circle)
	return cost.Brief()
}

func fitsButton(aside string) bool {
	const mostLetters = 9
	return len([]rune(aside)) <= mostLetters
}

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
				all = append(all, aim{id, member.Name(), character.Targets{Members: []string{id}, Whom: member.Name()}})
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
