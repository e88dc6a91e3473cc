package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/odds"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// rolls is the saves, checks and attacks, and what the player says about the next one.
type rolls struct {
	screen                  *Screen
	modifier, target, armor *widgets.Entry
	ticked                  []ruleset.TraitID
}

func (s *Screen) newRolls() *rolls {
	r := &rolls{screen: s, modifier: widgets.NewNumberEntry(""), target: widgets.NewNumberEntry(""), armor: widgets.NewNumberEntry("")}
	r.modifier.PlaceHolder, r.target.PlaceHolder, r.armor.PlaceHolder = "+0", words.Number(sheet.UsualCheckTarget), "?"
	for _, field := range []*widgets.Entry{r.modifier, r.target, r.armor} {
		field.OnTyped = func(string) { s.show() }
	}
	s.takes = append(s.takes, func(*desk.Character) { r.reset() })
	return r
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

func (r *rolls) circumstances(on ruleset.Stat) (c action.Circumstances) {
	c.Modifier, _ = typed(r.modifier) // A mistake blocks the buttons.
	for _, situation := range r.screen.hero.Sheet.Situations(on) {
		if slices.Contains(r.ticked, situation.Trait) && !situation.Used {
			c.Ticks = append(c.Ticks, situation.Trait)
		}
	}
	return c
}

// offer readies a button for a roll, with its chance and its sum.
func (r *rolls) offer(button *widgets.Button, label string, a action.Action, test character.Test, reads ...*widgets.Entry) {
	s := r.screen
	s.offer(button, label, a)
	button.OnTapped = func() {
		r.reset()
		s.do(a)
	}
	sum := "d20" + test.Modifiers.Terms()
	if button.SetAside(""); test.Target != 0 {
		sum += " against " + words.Number(test.Target)
		button.SetAside(words.Percent(odds.PassFor(s.hero.Record.State, test)))
	}
	if test.Kind == character.AttackTest {
		sum += ". Damage " + test.Damage.String() + test.DamageModifiers.Terms()
	}
	button.Hint(test.Name() + ": " + sum + ".")
	for _, field := range append(reads, r.modifier) {
		if _, err := typed(field); err != nil {
			button.Block(words.Sentence(err))
		}
	}
}

func (r *rolls) newSaves() fyne.CanvasObject {
	s, view := r.screen, widgets.Flow(widgets.SmallGap)
	for _, save := range character.Saves() {
		button := widgets.NewButton("", nil)
		view.Add(button)
		s.onShow(func() {
			a := action.Save{Save: save, Circumstances: r.circumstances(ruleset.Saves)}
			test := a.Test(s.hero.Sheet)
			r.offer(button, fmt.Sprintf("%s %d+", save.Name(), test.Target), a, test)
		})
	}
	told := widgets.NewMenuButton("", func() (items []*fyne.MenuItem) {
		for _, save := range character.Saves() {
			for _, verdict := range []character.Verdict{character.Passed, character.Failed} {
				items = append(items, fyne.NewMenuItem(fmt.Sprintf("%s save %s", save.Name(), verdict), func() {
					s.do(action.Save{Save: save, Verdict: verdict})
				}))
			}
		}
		return items
	})
	told.Hint("For a table that saves another way: enter a save as passed or failed.")
	s.onShow(func() { s.guard(told, action.Save{Save: character.Dodge}) })
	view.Add(told)
	return lineOf("Save", widgets.Column(2, view, r.newTicks(ruleset.Saves)))
}

// newTicks lists the situations that can change rolls on some stats.
func (r *rolls) newTicks(stats ...ruleset.Stat) fyne.CanvasObject {
	var situations []sheet.Situation
	checks := widgets.NewRepeat(widgets.Column(0), func(i int) (*widgets.Check, fyne.CanvasObject) {
		check := widgets.NewCheck("", func(ticked bool) {
			id := situations[i].Trait
			if r.ticked = slices.DeleteFunc(r.ticked, func(other ruleset.TraitID) bool { return other == id }); ticked {
				r.ticked = append(r.ticked, id)
			}
			r.screen.show()
		})
		check.Label.Restyle(widgets.Small.In(widgets.Plain))
		return check, check.View
	})
	r.screen.onShow(func() {
		situations = nil
		for _, on := range stats {
			for _, next := range r.screen.hero.Sheet.Situations(on) {
				if !next.Used && !slices.ContainsFunc(situations, func(have sheet.Situation) bool { return have.Trait == next.Trait }) {
					situations = append(situations, next)
				}
			}
		}
		for i, check := range checks.Take(len(situations)) {
			check.Label.Set(fmt.Sprintf("%s %s, %s", situations[i].Name, words.Signed(situations[i].Amount), situations[i].When))
			check.Set(slices.Contains(r.ticked, situations[i].Trait))
		}
	})
	return checks.View
}

func (r *rolls) newTab() fyne.CanvasObject {
	s, checks := r.screen, widgets.Flow(widgets.SmallGap)
	for _, on := range sheet.Checkable() {
		button, label := widgets.NewButton("", nil), on.Short()
		if on == ruleset.Sight {
			label = sheet.CheckName(on)
		}
		checks.Add(button)
		s.onShow(func() {
			a := action.MakeCheck{On: on, Circumstances: r.circumstances(on)}
			a.Target, _ = typed(r.target)
			r.offer(button, label, a, a.Test(s.hero.Sheet), r.target)
		})
	}
	field := func(name string, entry *widgets.Entry) fyne.CanvasObject {
		return widgets.Row(widgets.SmallGap, caption(name), entry)
	}
	return widgets.Column(8,
		lineOf("Attack", r.newAttacks()),
		lineOf("Check", widgets.Column(2, checks, r.newTicks(sheet.Checkable()...))),
		widgets.Rule(),
		widgets.Flow(widgets.Gap, field("Next roll's modifier", r.modifier), field("Check target", r.target), field("Foe's armor class", r.armor)))
}

func (r *rolls) newAttacks() fyne.CanvasObject {
	s, buttons := r.screen, newButtons(widgets.Flow(widgets.SmallGap))
	add := widgets.NewButton("Add a weapon…", func() { s.editWeapon(character.Weapon{}) })
	s.onShow(func() {
		weapons := s.hero.Record.State.Weapons
		for i, button := range buttons.Take(len(weapons)) {
			a := action.Attack{Weapon: weapons[i].Name, Modifier: r.circumstances("").Modifier}
			a.ArmorClass, _ = typed(r.armor)
			test := a.Test(s.hero.Sheet)
			r.offer(button, words.Shorten(a.Weapon, 24)+" "+words.Signed(test.Modifiers.Total()), a, test, r.armor)
			if test.Target == 0 {
				button.SetAside(words.Shorten(s.hero.Sheet.Damage(weapons[i]), 16))
			}
		}
		widgets.Reveal(len(weapons) == 0, add)
	})
	return widgets.Stack(buttons.View, widgets.Flow(0, add))
}
