package heroview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/rules/odds"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// rolls is the saves, checks and attacks, and what the player says about the next one.
type rolls struct {
	panel                   *Panel
	modifier, target, armor *widgets.Entry
	ticked                  []ruleset.TraitID
}

func (p *Panel) newRolls() *rolls {
	r := &rolls{panel: p, modifier: widgets.NewNumberEntry(""), target: widgets.NewNumberEntry(""), armor: widgets.NewNumberEntry("")}
	r.modifier.PlaceHolder, r.target.PlaceHolder, r.armor.PlaceHolder = "+0", words.Number(sheet.UsualCheckTarget), "?"
	for _, field := range []*widgets.Entry{r.modifier, r.target, r.armor} {
		field.OnTyped = func(string) { r.said() }
	}
	p.onReset(func() { r.reset() })
	return r
}

func (r *rolls) said() {
	r.panel.show()
	if r.panel.OnSaid != nil {
		r.panel.OnSaid()
	}
}

// reset forgets what held for one roll only. A foe's armor class lasts.
func (r *rolls) reset() {
	r.ticked = nil
	r.modifier.Set("")
	r.target.Set("")
}

// typed reads a field where blank means the usual.
func typed(field *widgets.Entry) (int, error) {
	if strings.TrimSpace(field.Text) == "" {
		return 0, nil
	}
	return words.ParseNumber(field.Text)
}

func (r *rolls) circumstances(situations []sheet.Situation) (c action.Circumstances) {
	c.Modifier, _ = typed(r.modifier) // A mistake blocks the buttons.
	for _, situation := range situations {
		if slices.Contains(r.ticked, situation.Trait) && !situation.Used {
			c.Ticks = append(c.Ticks, situation.Trait)
		}
	}
	return c
}

// take makes a roll, which uses up what was said about it.
func (r *rolls) take(a action.Action) {
	if err := r.mistake(); err != nil {
		r.panel.ui.Refuse(err)
		return
	}
	switch a.(type) {
	case action.UseItem, action.UsePower:
	default:
		r.reset()
	}
	r.panel.do(a)
}

func (r *rolls) mistake() error {
	for _, field := range []*widgets.Entry{r.modifier, r.target, r.armor} {
		if _, err := typed(field); err != nil {
			return err
		}
	}
	return nil
}

// offer readies a button for a roll.
func (r *rolls) offer(button *widgets.Button, plan plan) {
	button.SetLabel(plan.verb)
	button.SetAside(plan.aside)
	button.Hint(plan.hint)
	button.OnTapped = func() { r.take(plan.action) }
	button.Block(view.Problem(cmp.Or(r.mistake(), r.panel.hero.Check(plan.action))))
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
		text += test.Modifiers.Terms() + " against " + words.Number(test.Target)
	default:
		text += test.Modifiers.Terms()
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
	saves := widgets.Flow(widgets.SmallGap, told)
	var buttons []*widgets.Button
	p.onShow(func() {
		s := p.hero.Sheet
		for i, save := range s.Saves() {
			if i == len(buttons) {
				buttons = append(buttons, widgets.NewButton("", nil).Snug())
				saves.Objects = slices.Insert(saves.Objects, i, fyne.CanvasObject(buttons[i]))
			}
			r.offer(buttons[i], r.planSave(save))
		}
		for i, button := range buttons {
			widgets.Reveal(i < len(s.Rules.Saves), button)
		}
	})
	return lineOf(view.Caption("Save"), widgets.Column(2, saves, r.newTicks(saveSituations)))
}

func (r *rolls) planSave(save roll.Save) plan {
	s := r.panel.hero.Sheet
	a := action.Save{Save: save, Circumstances: r.circumstances(s.Situations(save.Stat()))}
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
	return plan{fmt.Sprintf("%s %d+", s.SaveName(save), test.Target), chance, hint, a}
}

// newTicks lists the situations that can change some rolls.
func (r *rolls) newTicks(find func(sheet.Sheet) []sheet.Situation) fyne.CanvasObject {
	var situations []sheet.Situation
	checks := widgets.NewRepeat(widgets.Column(0), func(i int) (*widgets.Check, fyne.CanvasObject) {
		check := widgets.NewCheck("", func(ticked bool) {
			id := situations[i].Trait
			r.ticked = slices.DeleteFunc(r.ticked, func(other ruleset.TraitID) bool { return other == id })
			if ticked {
				r.ticked = append(r.ticked, id)
			}
			r.said()
		})
		check.Label.Restyle(widgets.Small.In(widgets.Plain))
		return check, check.View
	})
	r.panel.onShow(func() {
		situations = nil
		for _, next := range find(r.panel.hero.Sheet) {
			if !next.Used && !slices.ContainsFunc(situations, func(have sheet.Situation) bool { return have.Trait == next.Trait }) {
				situations = append(situations, next)
			}
		}
		for i, check := range checks.Take(len(situations)) {
			check.Label.Set(fmt.Sprintf("%s %s, %s", situations[i].Name, cmp.Or(string(situations[i].Edge), words.Signed(situations[i].Amount)), situations[i].When))
			check.Set(slices.Contains(r.ticked, situations[i].Trait))
		}
	})
	return checks.View
}

func saveSituations(s sheet.Sheet) (all []sheet.Situation) {
	for _, save := range s.Saves() {
		all = append(all, s.Situations(save.Stat())...)
	}
	return all
}

func otherSituations(s sheet.Sheet) []sheet.Situation {
	all := append(s.Situations(kit.MeleeAttack), s.Situations(kit.MissileAttack)...)
	for _, attack := range s.Attacks() {
		all = append(all, s.AttackSituations(attack)...)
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
	a := action.MakeCheck{On: on, Circumstances: r.circumstances(s.Situations(on))}
	if s.Derived(on).ID == "" {
		a.Target, _ = typed(r.target) // A mistake blocks the buttons.
	}
	test := a.Test(s)
	return plan{sheet.CheckName(on), r.chance(test), explainTest(test), a}
}

// NextRoll is what the player can say about the next roll, and the check of sight.
func (p *Panel) NextRoll() fyne.CanvasObject {
	r, sight := p.rolls, widgets.NewButton("", nil).Snug()
	p.onShow(func() {
		plan := r.planCheck(kit.Sight)
		plan.verb, plan.aside = plan.aside, ""
		r.offer(sight, plan)
	})
	fields := widgets.Grid(4, 50, 4, widgets.Labelled("Modifier", r.modifier), widgets.Labelled("Target", r.target), widgets.Labelled("Foe's AC", r.armor), widgets.Labelled("Sight", sight))
	return widgets.Column(4, fields, r.newTicks(otherSituations))
}

// Circumstances is NextRoll for a table, which knows the foe's armor class.
func (p *Panel) Circumstances() fyne.CanvasObject {
	r := p.rolls
	return widgets.Column(2, widgets.Row(8, view.Caption("Next roll"), r.modifier, view.Caption("Target"), r.target), r.newTicks(otherSituations))
}

// SaidOfAttack is what has been said about the next attack with a weapon, and any mistake in it.
func (p *Panel) SaidOfAttack(weapon kit.Attack) (action.Circumstances, error) {
	return p.rolls.circumstances(p.hero.Sheet.AttackSituations(weapon)), p.rolls.mistake()
}

// Forget drops what held for one roll only.
func (p *Panel) Forget() { p.rolls.reset() }
