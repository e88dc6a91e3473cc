package play

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// numberField shows a number of the character, and edits it when the player moves on.
func (s *Screen) numberField(name string, read func() int, edit func(int) action.Edit) *widgets.Entry {
	field, typing := widgets.NewNumberEntry(""), false
	field.OnTyped = func(string) { typing = true }
	field.OnLeft = func() {
		if !typing {
			return
		}
		typing = false
		n, err := numberFor(name, field.Text)
		if err == nil && n != read() {
			err = s.hero.Do(edit(n))
		}
		s.desk.Refuse(err)
		field.Set(words.Number(read()))
	}
	field.OnEnter = field.OnLeft
	s.onShow(func() {
		if !typing {
			field.Set(words.Number(read()))
		}
	})
	return field
}

// textField edits some text of the character with each key.
func (s *Screen) textField(placeholder string, read func() string, edit func(string) action.Edit) *widgets.Entry {
	field := widgets.NewNotesEntry(placeholder, 3)
	field.OnTyped = func(text string) { s.desk.Refuse(s.hero.Type(edit(text))) }
	field.OnLeft = func() { s.hero.StopTyping() }
	s.onShow(func() { field.Set(read()) })
	return field
}

func (s *Screen) newNotes() fyne.CanvasObject {
	notes := s.textField("Anything to remember. It prints on the sheet.",
		func() string { return s.hero.Record.State.Notes }, func(text string) action.Edit { return action.SetNotes{Notes: text} })
	background := s.textField("Where they come from.",
		func() string { return s.hero.Record.State.Background }, func(text string) action.Edit { return action.SetBackground{Background: text} })
	return widgets.Columns(widgets.Gap,
		widgets.Stretch(100, 3, widgets.Column(3, caption("Notes"), widgets.Grow(notes))),
		widgets.Stretch(100, 2, widgets.Column(3, caption("Background"), widgets.Grow(background))))
}

func (s *Screen) newGear() fyne.CanvasObject {
	tallies := widgets.Grid(len(action.Tallies()), 70, widgets.SmallGap)
	for _, tally := range action.Tallies() {
		name := cmp.Or(map[action.Tally]string{action.Weight: "Weight, lb"}[tally], words.Capital(tally.Name()))
		tallies.Add(widgets.Labelled(name, s.numberField(tally.Name(), func() int { return tally.Of(s.hero.Record.State) },
			func(n int) action.Edit { return action.SetTally{Tally: tally, Value: n} })))
	}
	weapons := newButtons(widgets.Flow(widgets.SmallGap))
	s.onShow(func() {
		held := s.hero.Record.State.Weapons
		for i, button := range weapons.Take(len(held) + 1) {
			weapon, label, aside := character.Weapon{}, "Add a weapon…", ""
			if i < len(held) {
				weapon, label = held[i], words.Shorten(held[i].Name, 24)+"…"
				aside = fmt.Sprintf("%s, %s", words.Signed(weapon.Bonus), words.Shorten(weapon.Damage.String(), 16))
			}
			button.SetLabel(label)
			button.SetAside(aside)
			button.OnTapped = func() { s.editWeapon(weapon) }
		}
	})
	items := s.textField("Gear, one item to a line",
		func() string { return s.hero.Record.State.Gear }, func(text string) action.Edit { return action.SetGear{Gear: text} })
	return widgets.Column(8, tallies, weapons.View, widgets.Grow(items))
}

// editWeapon opens the form for a weapon, or for the zero one a new weapon.
func (s *Screen) editWeapon(was character.Weapon) {
	name, damage, bonus := widgets.NewEntry("Longsword"), widgets.NewEntry("1d8+1"), widgets.NewNumberEntry(words.Signed(was.Bonus))
	name.Set(was.Name)
	damage.Set(was.Damage.String())
	missile := widgets.NewChoice(nil, widgets.Option[bool]{Label: "Melee"}, widgets.Option[bool]{Value: true, Label: "Missile"})
	missile.Set(was.Missile)
	dialog := s.ask(widgets.Form{Title: "Weapon", Width: 460, Confirm: "Keep", Focus: name, Fields: []fyne.CanvasObject{
		widgets.Labelled("Name", name),
		widgets.Grid(2, 150, widgets.Gap, widgets.Labelled("Attack bonus", bonus), widgets.Labelled("Damage", damage)),
		missile.View, small("Leave out injuries, banes and boons: they are added by themselves."),
	}}, func() (action.Action, error) {
		weapon := character.Weapon{Name: name.Text, Missile: missile.Value()}
		var bonusErr, damageErr error
		weapon.Bonus, bonusErr = words.ParseNumber(bonus.Text)
		if damage.Text != "" {
			weapon.Damage, damageErr = dice.Parse(damage.Text)
		}
		return action.SetWeapon{Replaces: was.Name, Weapon: weapon}, cmp.Or(bonusErr, damageErr)
	})
	if was.Name != "" {
		dialog.Also("Give it up", func() string { return desk.Problem(s.try(action.RemoveWeapon{Name: was.Name})) })
	}
}
