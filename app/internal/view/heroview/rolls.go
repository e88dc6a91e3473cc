package heroview

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/odds"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// rolls is the saves, checks and attacks, with what the player says about the next one.
type rolls struct {
	panel *Panel
	next  *NextRoll
	// aims are whom the player has picked for some powers and items.
	aims map[character.Pin]string
}

func (p *Panel) newRolls() *rolls {
	r := &rolls{panel: p, aims: make(map[character.Pin]string)}
	r.next = NewNextRoll(func() {
		p.show()
		if p.OnNextRollChanged != nil {
			p.OnNextRollChanged()
		}
	})
	p.onReset(func() {
		r.next.Clear()
		clear(r.aims)
	})
	p.onShow(func() { r.next.offer(situationsOf(p.hero.Sheet)) })
	return r
}

// NextRoll is what has been said about the character's next roll.
func (p *Panel) NextRoll() *NextRoll { return p.rolls.next }

// take makes a roll, which uses up what was said about it.
func (r *rolls) take(plan plan) {
	if err := r.refusal(plan); err != nil {
		r.panel.ui.Refuse(err)
		return
	}
	if !plan.unaffected {
		r.next.Clear()
	}
	r.panel.do(plan.action)
}

func (r *rolls) refusal(plan plan) error {
	if err := r.next.Mistake(); err != nil && !plan.unaffected {
		return err
	}
	return r.panel.hero.Check(plan.action)
}

// offer readies a button for a roll.
func (r *rolls) offer(button *widgets.Button, plan plan) {
	button.SetLabel(plan.verb)
	button.SetAside(plan.aside)
	button.Hint(plan.hint)
	button.OnTapped = func() { r.take(plan) }
	button.Block(view.Problem(r.refusal(plan)))
}

// chance is empty for a roll whose target is not known.
func (r *rolls) chance(test roll.Test) string {
	if test.Target == 0 && test.Kind == roll.AttackTest {
		return ""
	}
	return words.Percent(odds.PassFor(r.panel.hero.Record.State, test))
}

// explainTest gives a roll's sum.
func explainTest(test roll.Test) string {
	text := fmt.Sprintf("%s: d%d", test.Name(), test.Sides())
	switch {
	case test.Under > 0:
		text += ", " + test.DescribeUnder()
	case test.Target != 0:
		text += test.Terms() + " against " + words.Number(test.Target)
	default:
		text += test.Terms()
	}
	text = strings.TrimSpace(text + " " + test.DescribeEdge())
	if test.Kind == roll.AttackTest {
		text += ". Damage " + test.Damage.String() + test.DamageModifiers.Terms()
	}
	return text + "."
}

func (r *rolls) newSaves() fyne.CanvasObject {
	p := r.panel
	told := widgets.NewMenuButton("", func() (items []*fyne.MenuItem) {
		for _, save := range p.hero.Sheet.Saves() {
			for _, verdict := range []roll.Verdict{roll.Passed, roll.Failed} {
				items = append(items, fyne.NewMenuItem(fmt.Sprintf("%s save %s", p.hero.Sheet.SaveName(save), verdict), func() {
					p.do(action.Save{Save: save, Verdict: verdict})
				}))
			}
		}
		return items
	})
	told.Hint("For a table that saves another way: enter a save as passed or failed.")
	p.onShow(func() { p.guard(told, action.Save{Save: roll.Dodge}) })
	buttons := view.NewButtons(widgets.Spread(widgets.SmallGap))
	p.onShow(func() {
		saves := p.hero.Sheet.Saves()
		for i, button := range buttons.Take(len(saves)) {
			r.offer(button.Snug(), r.planSave(saves[i]))
		}
	})
	return widgets.TopRow(widgets.SmallGap, widgets.Grow(buttons.View), told)
}

func (r *rolls) planSave(save roll.Save) plan {
	s := r.panel.hero.Sheet
	a := action.Save{Save: save, Target: r.next.Target(), Circumstances: r.next.Circumstances(s.Situations(save.Stat()))}
	test := a.Test(s)
	hint := explainTest(test)
	if !s.SetsOwnTarget(save) {
		hint += " The target is" + strings.TrimPrefix(s.SaveTarget(save).Terms(), " +") + "."
	}
	// Many saves would crowd out the actions, so their chances wait in the hints.
	const mostWithChances = 4
	chance := r.chance(test)
	if len(s.Rules.Saves) > mostWithChances {
		chance, hint = "", hint+" It passes "+chance+" of the time."
	}
	hint = strings.TrimSpace(hint + " " + view.SaveKeyName(slices.Index(s.Saves(), save)))
	return plan{verb: fmt.Sprintf("%s %d+", s.SaveName(save), test.LeastFace()), aside: chance, hint: hint, action: a}
}

// situationsOf lists all that can be ticked for any roll.
func situationsOf(s sheet.Sheet) []sheet.Situation {
	all := append(s.Situations(kit.MeleeAttack), s.Situations(kit.MissileAttack)...)
	for _, save := range s.Saves() {
		all = append(all, s.Situations(save.Stat())...)
	}
	for _, attack := range s.Attacks() {
		// Only ammunition adds to those of every melee or missile attack.
		if attack.Ammunition != "" {
			all = append(all, s.AttackSituations(attack)...)
		}
	}
	for _, on := range s.Checkable() {
		all = append(all, s.Situations(on)...)
	}
	for _, skill := range s.Skills() {
		all = append(all, s.SkillSituations(skill)...)
	}
	return all
}

func (r *rolls) planCheck(on kit.Stat) plan {
	s := r.panel.hero.Sheet
	a := action.MakeCheck{On: on, Circumstances: r.next.Circumstances(s.Situations(on))}
	if s.Derived(on).ID == "" {
		a.Target = r.next.Target()
	}
	test := a.Test(s)
	return plan{verb: sheet.CheckName(on), aside: r.chance(test), hint: explainTest(test), action: a}
}

// sight is the button for the one check that has no score of its own.
func (p *Panel) sight() *widgets.Button {
	button := widgets.NewButton("", nil).Snug()
	p.onShow(func() { p.rolls.offer(button, p.rolls.planCheck(kit.Sight)) })
	return button
}
