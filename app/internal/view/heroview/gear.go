package heroview

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Notes is the notes and the background.
func (p *Panel) Notes() fyne.CanvasObject {
	notes := p.textField("Anything to remember. It prints on the sheet.",
		func() string { return p.hero.Record.State.Notes }, func(text string) action.Edit { return action.SetNotes{Notes: text} })
	background := p.textField("Where they come from.",
		func() string { return p.hero.Record.State.Background }, func(text string) action.Edit { return action.SetBackground{Background: text} })
	return widgets.Columns(widgets.Gap,
		widgets.Stretch(100, 3, widgets.Column(3, view.Caption("Notes"), widgets.Grow(notes))),
		widgets.Stretch(100, 2, widgets.Column(3, view.Caption("Background"), widgets.Grow(background))))
}

// Gear is the weapons, coins and belongings.
func (p *Panel) Gear() fyne.CanvasObject {
	tallies := widgets.Grid(len(action.Tallies()), 70, widgets.SmallGap)
	for _, tally := range action.Tallies() {
		name := cmp.Or(map[action.Tally]string{action.Weight: "Weight, lb"}[tally], words.Capital(tally.Name()))
		field := p.newNumberField()
		tallies.Add(widgets.Labelled(name, field.Entry))
		p.onShow(func() {
			field.show(tally.Name(), tally.Of(p.hero.Record.State), func(n int) action.Edit { return action.SetTally{Tally: tally, Value: n} })
		})
	}
	weapons := view.NewButtons(widgets.Flow(widgets.SmallGap))
	p.onShow(func() {
		held := p.hero.Record.State.Weapons
		for i, button := range weapons.Take(len(held) + 1) {
			weapon, label, aside := character.Weapon{}, "Add a weapon…", ""
			if i < len(held) {
				weapon, label = held[i], words.Shorten(held[i].Name, 24)+"…"
				aside = fmt.Sprintf("%s, %s", words.Signed(weapon.Bonus), words.Shorten(weapon.Damage.String(), 16))
			}
			button.SetLabel(label)
			button.SetAside(aside)
			button.OnTapped = func() { p.editWeapon(weapon) }
		}
	})
	items := p.textField("Gear, one item to a line",
		func() string { return p.hero.Record.State.Gear }, func(text string) action.Edit { return action.SetGear{Gear: text} })
	return widgets.Column(8, tallies, weapons.View, widgets.Grow(items))
}

// editWeapon opens the form for a weapon, or for the zero one a new weapon.
func (p *Panel) editWeapon(was character.Weapon) {
	name, damage, bonus := widgets.NewEntry("Longsword"), widgets.NewEntry("1d8+1"), widgets.NewNumberEntry(words.Signed(was.Bonus))
	name.Set(was.Name)
	damage.Set(was.Damage.String())
	missile := widgets.NewChoice(nil, widgets.Option[bool]{Label: "Melee"}, widgets.Option[bool]{Value: true, Label: "Missile"})
	missile.Set(was.Missile)
	dialog := p.ask(widgets.Form{Title: "Weapon", Width: 460, Confirm: "Keep", Focus: name, Fields: []fyne.CanvasObject{
		widgets.Labelled("Name", name),
		widgets.Grid(2, 150, widgets.Gap, widgets.Labelled("Attack bonus", bonus), widgets.Labelled("Damage", damage)),
		missile.View, view.Small("Leave out injuries, banes and boons: they are added by themselves."),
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
		dialog.Also("Give it up", func() string { return view.Problem(p.hero.Do(action.RemoveWeapon{Name: was.Name})) })
	}
}

// AddWeapon opens the form for a new weapon.
func (p *Panel) AddWeapon() { p.editWeapon(character.Weapon{}) }
